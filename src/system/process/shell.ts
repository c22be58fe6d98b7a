import { forEachChild, parse, type SyntaxNode } from 'unbash';
import { stepsOf } from '../../model/shell-script.ts';
import type { Environment } from '../../model/variables.ts';
import { findProgram } from './find-program.ts';

/** A system without bash, such as Alpine, has a /bin/sh that knows `pipefail`. */
const REQUIRE_PIPEFAIL =
  "(set -o pipefail) 2>/dev/null || { echo 'Install bash. /bin/sh cannot notice a failure in a pipe.' >&2; exit 127; }; ";

/**
 * Runs as a pipe's writer ends. Most programs die of SIGPIPE when their reader closes. Python, Node and Rust complain
 * in the log, which is descriptor 4, and exit with an ordinary code. A pipe with no reader counts as ready to be read.
 */
const WRITER_ENDED = `case $? in 0) ;; 141) exit 0 ;; *) if read -t 0 <&1 && grep -qiE "broken ?pipe|EPIPE" /dev/fd/4; then exit 0; fi 2>/dev/null ;; esac`;
const BEFORE_WRITER = ` ( trap '${WRITER_ENDED}' EXIT; trap 'exit 0' PIPE; `;
/** Nothing can read the status of a script's last pipe, so there `set +e` leaves the last program's. */
const BEFORE_LAST_PIPE = 'case $- in *e*) ;; *) set +o pipefail ;; esac; ';
/** `set -e` alone would go on after a step that ends in `a && b`. */
const BETWEEN_STEPS = '\ncase $? in 0) ;; *) exit $? ;; esac; ';

/** Sends the commands that follow to descriptor 5, under a number that no script uses. It needs bash 4.1. */
export const TRANSCRIBE =
  "case $BASH_VERSION in '' | 3.* | 4.0*) ;; *) exec {BASH_XTRACEFD}>&5 5>&-; BASH_XTRACEFD=$BASH_XTRACEFD; set -x ;; esac; ";

type Insertion = [position: number, text: string];

function aroundWriters(node: SyntaxNode): Insertion[] {
  // The positions inside backticks with escapes are not those of the script.
  if (node.type === 'Script' && node.source !== undefined) return [];
  const writers: SyntaxNode[] = node.type === 'Pipeline' ? node.commands.slice(0, -1) : [];
  const insertions: Insertion[] = [];
  forEachChild(node, (child) => {
    const inner = aroundWriters(child);
    if (writers.includes(child)) insertions.push([child.pos, BEFORE_WRITER], ...inner, [child.end, ' )']);
    else insertions.push(...inner);
  });
  return insertions;
}

/** `pipefail` takes `seq 1e6 | head` for a failure, and no setting of the shell tells it from a crash. */
function withClosedReadersAllowed(script: string): string {
  if (!script.includes('|')) return script;
  const tree = parse(script);
  if (tree.errors?.length) return script;
  const last = tree.commands.at(-1);
  const ofLast: Insertion[] = last?.command.type === 'Pipeline' ? [[last.pos, BEFORE_LAST_PIPE]] : [];
  return [...ofLast, ...aroundWriters(tree)]
    .sort(([a], [b]) => a - b)
    .reduceRight((text, [position, added]) => text.slice(0, position) + added + text.slice(position), script);
}

/** A user's script as shell code that stops at its first failure, in a pipe too, as GitHub's `shell: bash` does. */
export function stoppingAtFailure(script: string): string {
  return stepsOf(script)
    .map((step) => `set -eo pipefail; ${withClosedReadersAllowed(step)}`)
    .join(BETWEEN_STEPS);
}

/** The program and the arguments that run this shell code. */
export function shellCall(code: string, env: Environment): string[] {
  const bash = findProgram('bash', env, '/bin');
  return bash ? [bash, '--noprofile', '--norc', '-c', code, 'bash'] : ['/bin/sh', '-c', REQUIRE_PIPEFAIL + code, 'sh'];
}
