import { forEachChild, parse, type SyntaxNode } from 'unbash';
import { stepsOf } from '../../model/shell-script.ts';
import type { Environment } from '../../model/variables.ts';
import { AFTER_JOB, CHECK_ENDED_JOBS, CHECKING_WAIT } from './background-jobs.ts';
import { findProgram } from './find-program.ts';

/** A system without bash, such as Alpine, has a /bin/sh that knows `pipefail`. */
const REQUIRE_PIPEFAIL =
  "(set -o pipefail) 2>/dev/null || { echo 'Install bash. /bin/sh cannot notice a failure in a pipe.' >&2; exit 127; }; ";

/**
 * Runs as a pipe's writer ends. Most programs die of SIGPIPE when their reader closes, and curl exits with 23. Python,
 * Node, Rust, xargs and tar complain in the log, which is descriptor 4, and exit with an ordinary code. A pipe with no
 * reader counts as ready to be read.
 */
const WRITER_ENDED = [
  'set -- $?; case $1 in 0 | 141) exit 0 ;; esac',
  'read -t 0 <&1 2>/dev/null || exit $1',
  '[ $1 = 23 ] || grep -qsiE "broken ?pipe|EPIPE|signal 13|status 141" /dev/fd/4 && exit 0',
  'echo "A program failed after its reader had closed the pipe. If that is why, start the script with set +e." >&2',
  'exit $1',
].join('; ');
const BEFORE_WRITER = ` ( trap '${WRITER_ENDED}' EXIT; trap 'exit 0' PIPE; `;
/** Nothing can read the status of a script's last pipe, so there `set +e` leaves the last program's. */
const BEFORE_LAST_PIPE = 'case $- in *e*) ;; *) set +o pipefail ;; esac; ';
/** `set -e` alone would go on after a step that ends in `a && b`. */
const BETWEEN_STEPS = '\ncase $? in 0) ;; *) exit $? ;; esac; ';

/** Sends the commands that follow to descriptor 5, under a number that no script uses. It needs bash 4.1. */
export const TRANSCRIBE =
  "case $BASH_VERSION in '' | 3.* | 4.0*) ;; *) exec {BASH_XTRACEFD}>&5 5>&-; BASH_XTRACEFD=$BASH_XTRACEFD; set -x ;; esac; ";

type Insertion = [position: number, text: string];

/** In a subshell of its own, `jobs` would list none. */
function isWrappable(writer: SyntaxNode): boolean {
  return writer.type !== 'Command' || writer.name?.value !== 'jobs';
}

function insertionsFor(node: SyntaxNode): Insertion[] {
  // The positions inside backticks with escapes are not those of the script.
  if (node.type === 'Script' && node.source !== undefined) return [];
  const writers: SyntaxNode[] = node.type === 'Pipeline' ? node.commands.slice(0, -1).filter(isWrappable) : [];
  const insertions: Insertion[] = [];
  forEachChild(node, (child) => {
    const inner = insertionsFor(child);
    if (writers.includes(child)) insertions.push([child.pos, BEFORE_WRITER], ...inner, [child.end, ' )']);
    else insertions.push(...inner);
  });
  if (node.type === 'Statement' && node.background) insertions.push([node.end, AFTER_JOB]);
  return insertions;
}

/** `pipefail` takes `seq 1e6 | head` for a failure, and no setting of the shell tells it from a crash. */
function withChecks(script: string): string {
  if (!/[|&]/.test(script)) return script;
  const tree = parse(script);
  if (tree.errors?.length) return script;
  const last = tree.commands.at(-1);
  const ofLast: Insertion[] = last?.command.type === 'Pipeline' ? [[last.pos, BEFORE_LAST_PIPE]] : [];
  return [...ofLast, ...insertionsFor(tree)]
    .sort(([a], [b]) => a - b)
    .reduceRight((text, [position, added]) => text.slice(0, position) + added + text.slice(position), script);
}

/** A user's script as shell code that stops at its first failure, in a pipe too, as GitHub's `shell: bash` does. */
export function stoppingAtFailure(script: string, { isTimed = false } = {}): string {
  const code = stepsOf(script)
    .map((step) => `set -eo pipefail; ${withChecks(step)}`)
    .join(BETWEEN_STEPS);
  if (!code.includes(AFTER_JOB)) return code;
  return CHECKING_WAIT + code + (isTimed ? BETWEEN_STEPS + CHECK_ENDED_JOBS : '');
}

/** The program and the arguments that run this shell code. */
export function shellCall(code: string, env: Environment): string[] {
  const bash = findProgram('bash', env, '/bin');
  return bash ? [bash, '--noprofile', '--norc', '-c', code, 'bash'] : ['/bin/sh', '-c', REQUIRE_PIPEFAIL + code, 'sh'];
}
