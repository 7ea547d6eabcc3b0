/** Where the nodes of a search tree go, in a picture of a fixed size. The current path is always there, with the
 * latest branches beside it. Finished branches are unfolded, the latest first, while their layers have room. */
import type { Square } from '../../text/problem.ts';
import { type Branch, branchesIn, type Level, levelsOf } from './search.ts';

export const TREE_WIDTH = 396;
const PIECE_WIDTH = 33;
const SKIP_WIDTH = 13;

export interface TreeNode {
  /** `earlier` stands for branches that have no room. */
  kind: 'current' | 'finished' | 'skip' | 'earlier';
  square?: Square;
  /** Of its step. */
  position: number;
  isSolution: boolean;
  /** What it hides: how many tries, and how many solutions among them. */
  folded: number;
  solutions: number;
  parent?: TreeNode;
  children: TreeNode[];
  layer: number;
  /** Of its middle. */
  x: number;
}

const widthOf = ({ kind }: TreeNode): number => (kind === 'skip' ? SKIP_WIDTH : PIECE_WIDTH);
const widthOfAll = (nodes: TreeNode[]): number => nodes.reduce((sum, node) => sum + widthOf(node), 0);

function nodeOf(kind: TreeNode['kind'], from: Level | Branch, parent?: TreeNode): TreeNode {
  const { square, position, isSolution, solutions } = from;
  const folded = kind === 'current' ? 0 : from.below;
  const layer = parent ? parent.layer + 1 : 0;
  return { kind, square, position, isSolution, folded, solutions, parent, children: [], layer, x: 0 };
}

class Layout {
  private readonly branchOf = new Map<TreeNode, Branch>();
  private readonly used: number[] = [];
  /** Nodes that may yet be unfolded. */
  private readonly waiting: TreeNode[] = [];

  constructor(private readonly layers: number) {}

  /** `path` runs downward. */
  follow(path: Level[], parent?: TreeNode): TreeNode {
    const [level, ...below] = path as [Level, ...Level[]];
    const node = nodeOf('current', level, parent);
    const room = TREE_WIDTH - (below.length ? PIECE_WIDTH : 0);
    this.adopt(node, [...this.latestOf(level, node, room), ...(below.length ? [this.follow(below, node)] : [])]);
    return node;
  }

  unfold(): void {
    const latest = (): TreeNode | undefined => this.waiting.sort((a, b) => a.position - b.position).pop();
    for (let node = latest(); node; node = latest()) {
      const parent = node;
      const children = [...branchesIn(this.branchOf.get(node)?.tried)].reverse().map((one) => this.leaf(one, parent));
      const width = (this.used[node.layer + 1] ?? 0) + widthOfAll(children);
      if (!children.length || width > TREE_WIDTH || node.layer + 1 === this.layers) continue;
      node.folded = 0;
      this.adopt(node, children);
    }
  }

  private leaf(branch: Branch, parent: TreeNode): TreeNode {
    const node = nodeOf(branch.isSkip ? 'skip' : 'finished', branch, parent);
    this.branchOf.set(node, branch);
    return node;
  }

  /** As many of the level's branches as have room, in order, after one node for all the others. */
  private latestOf(level: Level, parent: TreeNode, room: number): TreeNode[] {
    const nodes: TreeNode[] = [];
    for (const branch of branchesIn(level.tried)) {
      nodes.unshift(this.leaf(branch, parent));
      if (widthOfAll(nodes) > room) break;
    }
    if (nodes.length === level.branches && widthOfAll(nodes) <= room) return nodes;
    let { position } = nodes[0] as TreeNode;
    while (widthOfAll(nodes) > room - PIECE_WIDTH) position = (nodes.shift() as TreeNode).position;
    const earlier = { ...nodeOf('earlier', level, parent), square: undefined, isSolution: false, position };
    earlier.solutions -= Number(level.isSolution);
    for (const { folded, solutions } of nodes) {
      earlier.folded -= 1 + folded;
      earlier.solutions -= solutions;
    }
    return [earlier, ...nodes];
  }

  private adopt(node: TreeNode, children: TreeNode[]): void {
    node.children = children;
    this.used[node.layer + 1] = (this.used[node.layer + 1] ?? 0) + widthOfAll(children);
    this.waiting.push(...children.filter(({ kind }) => kind === 'finished'));
  }
}

/** Centres each family under its parent, as nearly as its neighbours and the edges allow. The current path is
 * always last in its layer, so it is held back from drifting to the right. */
function spread(parents: TreeNode[]): TreeNode[] {
  let left = 0;
  for (const { children, kind, x } of parents) {
    const middle = kind === 'current' ? Math.min(x, 0.65 * TREE_WIDTH) : x;
    if (children.length) left = Math.max(left, middle - widthOfAll(children) / 2);
    for (const child of children) {
      child.x = left + widthOf(child) / 2;
      left += widthOf(child);
    }
  }
  const layer = parents.flatMap(({ children }) => children);
  let right = TREE_WIDTH;
  for (const node of [...layer].reverse()) {
    node.x = Math.min(node.x, right - widthOf(node) / 2);
    right = node.x - widthOf(node) / 2;
  }
  return layer;
}

/** The nodes layer by layer, each from the left. A path too long for the layers loses its top. */
export function layOut(last: Level, layers: number): TreeNode[][] {
  const path: Level[] = [];
  for (const level of levelsOf(last)) {
    if (path.unshift(level) === layers - (last.tried ? 1 : 0)) break;
  }
  const layout = new Layout(layers);
  const top = layout.follow(path);
  layout.unfold();
  top.x = TREE_WIDTH / 2;
  const all: TreeNode[][] = [];
  for (let layer = [top]; layer.length; layer = spread(layer)) all.push(layer);
  return all;
}
