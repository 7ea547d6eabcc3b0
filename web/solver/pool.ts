/** The one pool of workers. They share nothing, and each runs its jobs in turns. */
import { platform } from 'embedded:platform';
import workerSource from 'embedded:worker';
import { faultOf, NonattackError, withWords } from '../text/error.ts';
import { say } from '../words/phrase.ts';
import type { Reply, Thread } from './messages.ts';
import type { Output, Request } from './protocol.ts';
import { LocalSession, type Session, type Watcher } from './session.ts';

interface Member {
  thread: Thread;
  isReady: boolean;
  sessions: Map<number, RemoteSession>;
}

const members = new Set<Member>();
let refused = false;
let lastId = 0;

export const poolSize = (): number => (refused ? 0 : platform.cores());

/** A worker that dies before it is ready was refused, and no other is tried. */
function bury(member: Member): void {
  if (!members.delete(member)) return;
  member.thread.end();
  refused ||= !member.isReady;
  const orphans = [...member.sessions.values()];
  for (const session of orphans) session.rehome(member.isReady && orphans.length === 1, member.isReady);
}

function spawn(module: WebAssembly.Module): Member | undefined {
  try {
    const onReply = (reply: Reply): void => {
      if (reply.kind === 'ready') member.isReady = true;
      else member.sessions.get(reply.id)?.receive(reply);
    };
    const member: Member = {
      thread: platform.spawn(workerSource, onReply, () => bury(member)),
      isReady: false,
      sessions: new Map(),
    };
    member.thread.post({ kind: 'module', module });
    members.add(member);
    return member;
  } catch {
    refused = true;
    return undefined;
  }
}

function leastBusy(module: WebAssembly.Module, alone: boolean): Member | undefined {
  const [best] = [...members].sort((a, b) => a.sessions.size - b.sessions.size);
  if (best && (!best.sessions.size || (!alone && members.size >= poolSize()))) return best;
  return refused ? undefined : spawn(module);
}

/** A job in the pool, or on this thread if workers turn out to be refused. */
export class RemoteSession implements Session {
  private readonly id = ++lastId;
  private member: Member | undefined;
  private fallback: LocalSession | undefined;
  private waiting: { resolve(output: Output): void; reject(error: unknown): void } | undefined;
  private failure: NonattackError | undefined;
  private isSettling = false;
  private hasDelivered = false;

  constructor(
    private readonly module: WebAssembly.Module,
    private readonly request: Request,
    private readonly watch: Watcher,
  ) {
    this.open(false);
  }

  next(): Promise<Output> {
    return new Promise((resolve, reject) => {
      this.waiting = { resolve, reject };
      this.ask();
    });
  }

  settle(): void {
    this.isSettling = true;
    this.fallback?.settle();
    this.member?.thread.post({ kind: 'settle', id: this.id });
  }

  close(): void {
    this.fallback?.close();
    this.member?.sessions.delete(this.id);
    this.member?.thread.post({ kind: 'close', id: this.id });
    this.holdThread();
    this.member = undefined;
  }

  receive(reply: Exclude<Reply, { kind: 'ready' }>): void {
    if (reply.kind === 'figures') {
      this.watch(reply.figures);
      return;
    }
    if (reply.kind === 'error')
      this.waiting?.reject(withWords(new NonattackError(reply.code, reply.message, reply.squares), reply.words));
    else this.waiting?.resolve(reply.output);
    this.waiting = undefined;
    this.hasDelivered = true;
    this.holdThread();
  }

  /** Of jobs that shared a dead worker, any may be to blame, so each starts again on its own. */
  rehome(isToBlame: boolean, alone: boolean): void {
    this.member = undefined;
    if (isToBlame || this.hasDelivered) this.failure = faultOf('internal', say('worker-died'));
    else this.open(alone);
    if (this.waiting) this.ask();
  }

  private open(alone: boolean): void {
    this.member = leastBusy(this.module, alone);
    this.member?.sessions.set(this.id, this);
    this.member?.thread.post({ kind: 'open', id: this.id, request: this.request });
    if (!this.member) this.fallback = new LocalSession(this.module, this.request, this.watch);
    if (this.isSettling) this.settle();
  }

  private ask(): void {
    if (this.failure) this.waiting?.reject(this.failure);
    this.fallback?.next().then(this.waiting?.resolve, this.waiting?.reject);
    this.member?.thread.post({ kind: 'next', id: this.id });
    this.holdThread();
  }

  private holdThread(): void {
    this.member?.thread.hold([...this.member.sessions.values()].some((session) => session.waiting));
  }
}
