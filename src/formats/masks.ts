import { isSecretArgument, isSecretName } from '../model/secret-names.ts';
import { MASK, maskArguments, Secrets } from '../model/secrets.ts';
import { settingText } from './parameters.ts';

/** In a benchmark's title, as in `BenchmarkMap/key=int64`, these words alone label a case and hold no secret. */
const LONE_LABEL = /^(?:[Kk]ey|[Tt]oken|[Pp]ass|[Pp]at|[Aa]uth|[Ss]ig|[Ss]ignature|[Cc]ookie)$/;
/** `name=value`, or `"name":"value"` as github-action-benchmark writes JMH's parameters. */
const PAIR = /(?<![\w?&.-])(\w{1,64})(?=(=|":")([^\s"/,)\]]{0,16}))/g;
/** How .NET and Rust write arguments: `Connect(Password: "…", N: 8)`. */
const ARGUMENT = /(?<=[(,{] ?)(\w{1,64}): ("[^"]*"|[^,)}]*)/g;
const ASSIGNED = /(?<![\w-])[\w.-]{1,64}(?==)/g;

/** Benchmarks of maps and ciphers have parameters such as `key=int64` or `keyBits=2048`. A real key is longer. */
function isSecretParameter(name: string, value: string): boolean {
  const rest = /^(?:[Kk]ey|[Ss]ignature)(?![a-z])(.*)/.exec(name)?.[1];
  return isSecretArgument(rest !== undefined && /^[\w.-]{1,15}$/.test(value) ? rest : name, value);
}

function maskTitle(title: string): string {
  // A label that is cut from its value no longer has the shape of a secret.
  const cuts = [...title.matchAll(PAIR)].flatMap(({ index, 1: name = '', 2: sign, 3: value = '' }) => {
    const isLabel = isSecretName(name) && (!isSecretParameter(name, value) || (sign === '=' && LONE_LABEL.test(name)));
    return isLabel ? index + name.length : [];
  });
  return [0, ...cuts]
    .map((start, at) => maskArguments(title.slice(start, cuts[at])))
    .join('')
    .replace(ARGUMENT, (whole, name, value) =>
      isSecretParameter(name, value) && !LONE_LABEL.test(name) ? `${name}: ${MASK}` : whole,
    );
}

/** Removes from a tool's output the secrets that are known, and whatever only looks like one. */
export class Masks {
  readonly #secrets: Secrets;
  /** A history gives the same titles in every run. */
  readonly #titles = new Map<string, string>();
  /** Failures often come in a row with one message. */
  #lastOutput = { given: '', masked: '' };

  constructor(secrets: Secrets) {
    this.#secrets = secrets;
  }

  /** For command lines and addresses. */
  text(text: string): string {
    return this.#secrets.scrubCommand(text);
  }

  /** For what a tool says of a failure. */
  output(text: string): string {
    if (text !== this.#lastOutput.given)
      this.#lastOutput = { given: text, masked: this.#secrets.scrubOutput(this.text(text)) };
    return this.#lastOutput.masked;
  }

  /** For names, and sentences that quote them. */
  title(title: string): string {
    const known = this.#titles.get(title);
    if (known !== undefined) return known;
    const scrubbed = this.#secrets.scrub(title);
    const masked = this.#mayHoldSecret(scrubbed) ? maskTitle(scrubbed) : scrubbed;
    this.#titles.set(title, masked);
    return masked;
  }

  /** Most titles are ruled out at a glance: with no space or colon, only `name=value` can look like a secret. */
  #mayHoldSecret(title: string): boolean {
    if (/[ :]/.test(title)) return true;
    return (title.match(ASSIGNED) ?? []).some(isSecretName);
  }

  /** A setting's value may also stand in the name, so what is a secret in either is masked in both. */
  subject(
    { name, isCommand }: { name: string; isCommand?: boolean },
    settings: [string, unknown][],
  ): [name: string, settings: [string, string][]] {
    const masked = isCommand ? this.text(name) : this.title(name);
    if (settings.length === 0) return [masked, []];
    const own = new Secrets();
    const shown = settings.map(([key, given]): [string, string] => {
      const value = settingText(given);
      const isNamedSecret = isSecretParameter(key, value);
      if (isNamedSecret) own.add(value);
      const isSecret = isNamedSecret || (name.includes(value) && !masked.includes(value));
      return [key, isSecret ? MASK : this.text(value)];
    });
    return [own.scrub(masked), shown.map(([key, value]) => [key, own.scrub(value)])];
  }
}
