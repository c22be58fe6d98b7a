export const DEFAULT_OUT_FOLDER = 'pacenote-results';
export const BASELINES_FOLDER = 'baselines';
export const DEFAULT_DATABASE = `${BASELINES_FOLDER}/history.sqlite`;

/** Everything that a run may write into its `--out` folder. */
export const RESULT_FILES = {
  run: 'run.json',
  report: 'report.json',
  markdown: 'report.md',
  junit: 'junit.xml',
  samples: 'samples.csv',
  flameGraph: 'profile.html',
  speedscope: 'profile.speedscope.json',
  serverLog: 'server.log',
  baseServerLog: 'server-base.log',
} as const;

/** Beside the servers' logs: the name and size of each, by which a later run knows them as Pacenote's. */
export const LOG_LIST = '.pacenote-logs';
/** The `.gitignore` of a folder that Pacenote made for its results. */
export const IGNORE_EVERYTHING = '*\n';

/** The server's log of the variant at this place in a ranking's list, counted from 1. */
export function variantLogName(place: number): string {
  return `server-variant-${place}.log`;
}

/** The log of a service, on the side whose server has this log. */
export function serviceLogName(serverLog: string, service: string): string {
  return serverLog.replace(/^server(.*)\.log$/, `service$1.${service}.log`);
}

const NUMBERED_OR_NAMED_LOG = /^(server-variant-\d+|service(-base|-variant-\d+)?\.[a-z][a-z0-9_-]*)\.log$/;

export function isResultFile(name: string): boolean {
  return Object.values<string>(RESULT_FILES).includes(name) || NUMBERED_OR_NAMED_LOG.test(name);
}
