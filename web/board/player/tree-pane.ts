/** The search tree, as an ARIA tree in SVG. Each kind of node has a shape of its own. */
import { colLabel, rowLabel } from '../../text/naming.ts';
import { type Square, sidesOf } from '../../text/problem.ts';
import { type Phrase, say, sentences, type Words } from '../../words/phrase.ts';
import { html, nothing, svg, type TemplateResult } from '../lit.ts';
import type { Setup } from '../state/state.ts';
import { spoken } from '../view/spoken.ts';
import type { Markup } from '../view/widgets.ts';
import { type Level, ROOT } from './search.ts';
import { layOut, TREE_WIDTH, type TreeNode } from './tree-layout.ts';

const FEWEST_LAYERS = 5;
const MOST_LAYERS = 9;
const LAYER_HEIGHT = 37;
const HALF_HEIGHT = 9;

type Look = Pick<TreeNode, 'kind' | 'isSolution' | 'folded' | 'solutions'>;

const yOf = ({ layer }: TreeNode): number => HALF_HEIGHT + 3 + layer * LAYER_HEIGHT;
const idOf = ({ kind, position, square }: TreeNode): string =>
  `${kind === 'earlier' || !square ? kind : 'step'}-${position}`;

function classOf({ kind, solutions }: Look): string {
  if (kind !== 'finished') return kind;
  return solutions ? 'solved' : 'dead';
}

function shapeOf({ kind, isSolution, folded, solutions }: Look, text: string): TemplateResult {
  if (kind === 'skip')
    return svg`<rect x="-6.5" y="-12" width="13" height="24"></rect><path d="M-3.5-3.5l7 7m0-7l-7 7"></path>`;
  const stars = folded ? solutions && `★${solutions}` : isSolution && '★';
  return svg`
    <rect x="-15" y=${-HALF_HEIGHT} width="30" height=${2 * HALF_HEIGHT} rx="${HALF_HEIGHT}"></rect>
    <text dy=".35em" font-size=${Math.min(11.5, 46 / text.length)}>${text}</text>
    ${folded && !stars ? svg`<path class="fold" d="M0 9l7 10h-14z"></path>` : nothing}
    ${stars ? svg`<text class="stars" y="21" font-size="12">${stars}</text>` : nothing}
  `;
}

function textOf({ kind, square }: TreeNode, setup: Setup): string {
  if (!square) return kind === 'earlier' ? '…' : '•';
  const row = rowLabel(square[0], setup);
  const col = colLabel(square[1], setup);
  return setup.coordinates === 'algebraic' ? col + row : `${row},${col}`;
}

function stateOf(node: TreeNode): Phrase {
  const { kind, isSolution, solutions } = node;
  const square = node.square as Square;
  if (!square) return say(kind === 'earlier' ? 'node-earlier' : 'node-root');
  if (isSolution) return say('node-solution', { square });
  if (kind !== 'finished') return say(`node-${kind as 'skip' | 'current'}`, { square });
  return say(solutions ? 'node-solved' : 'node-dead', { square });
}

const nameOf = (node: TreeNode): Words =>
  sentences(stateOf(node), node.folded && say('node-folded', { tries: node.folded, solutions: node.solutions }));

const PLAIN: Look = { kind: 'finished', isSolution: false, folded: 0, solutions: 0 };
const KEY: [Look, Phrase][] = [
  [{ ...PLAIN, kind: 'current' }, say('tree-key-current')],
  [{ ...PLAIN, kind: 'skip' }, say('tree-key-skip')],
  [PLAIN, say('tree-key-dead')],
  [{ ...PLAIN, folded: 1 }, say('tree-key-folded')],
  [{ ...PLAIN, isSolution: true, solutions: 1 }, say('tree-key-solution')],
];

const entryOf = ([look, name]: [Look, Phrase]): Markup => html`
  <li><svg viewBox="-16 -11 32 34" class=${classOf(look)} aria-hidden="true">${shapeOf(look, '')}</svg>${spoken(name)}</li>
`;

function edgeTo(node: TreeNode): TemplateResult | typeof nothing {
  const { parent, x, kind } = node;
  if (!parent) return node.square ? svg`<path class="current" d="M${x} 0v3"></path>` : nothing;
  const end = yOf(node) - (kind === 'skip' ? 6 : HALF_HEIGHT);
  return svg`<path class=${classOf(node)} d="M${parent.x} ${yOf(parent) + HALF_HEIGHT}L${x} ${end}"></path>`;
}

function neighbourOf(node: TreeNode, key: string, layers: TreeNode[][]): TreeNode | undefined {
  const layer = layers[node.layer] as TreeNode[];
  const moves: Record<string, TreeNode | undefined> = {
    ArrowLeft: layer[layer.indexOf(node) - 1],
    ArrowRight: layer[layer.indexOf(node) + 1],
    ArrowUp: node.parent,
    ArrowDown: node.children[0],
    Home: layer[0],
    End: layer.at(-1),
  };
  return key in moves ? (moves[key] ?? node) : undefined;
}

export class TreePane {
  /** The node that the keyboard has moved to. Without one, it is at the last piece. */
  private cursor: string | undefined;

  constructor(
    private readonly go: (position: number) => void,
    private readonly refresh: () => void,
  ) {}

  render(search: Level | undefined, setup: Setup): Markup {
    const count = Math.max(FEWEST_LAYERS, Math.min(MOST_LAYERS, sidesOf(setup.problem.size)[0] + 1));
    const layers = layOut(search ?? ROOT, count);
    const nodes = layers.flat();
    const last = nodes.findLast(({ kind }) => kind === 'current') as TreeNode;
    const active = (): TreeNode => nodes.find((node) => idOf(node) === this.cursor) ?? last;
    const choose = (node: TreeNode): void => {
      if (setup.readonly) return;
      this.cursor = idOf(node);
      this.go(node.position);
    };
    const keydown = (event: KeyboardEvent): void => {
      const next = neighbourOf(active(), event.key, layers);
      if (next) this.cursor = idOf(next);
      else if (event.key === 'Enter' || event.key === ' ') choose(active());
      else return;
      event.preventDefault();
      this.refresh();
    };
    const cursor = active();
    const item = (node: TreeNode): TemplateResult => svg`
      <g
        id=${idOf(node)}
        class=${classOf(node)}
        role="treeitem"
        aria-level=${node.layer + 1}
        aria-selected=${node === cursor}
        aria-expanded=${node.children.length || node.folded ? !node.folded : nothing}
        transform="translate(${node.x} ${yOf(node)})"
        @click=${() => choose(node)}
      ><title>${spoken(nameOf(node))}</title>${shapeOf(node, textOf(node, setup))}</g>
    `;
    const inOrder = (node: TreeNode): TreeNode[] => [node, ...node.children.flatMap(inOrder)];
    return html`
      <div class="tree">
        <svg
          viewBox="0 0 ${TREE_WIDTH} ${count * LAYER_HEIGHT}"
          role="tree"
          tabindex="0"
          aria-label=${spoken(say('search-tree'))}
          aria-orientation="horizontal"
          aria-activedescendant=${idOf(cursor)}
          @keydown=${keydown}
        >
          <g class="edges" aria-hidden="true">${nodes.map(edgeTo)}</g>
          ${inOrder(nodes[0] as TreeNode).map(item)}
        </svg>
        <ul class="key">${KEY.map(entryOf)}</ul>
      </div>
    `;
  }
}
