export const SHORT = 'timeStamp,elapsed,label,success\n';
export const rows = (count, row) => Array.from({ length: count }, (_, at) => `${row(at)}\n`).join('');
