/** Without its port, and in lower case. Pacenote chooses a launched server's address, so all of loopback's are one. */
export function hostNameOf(host: string): string {
  const name = host.replace(/:\d+$/, '').toLowerCase();
  return name === '127.0.0.1' || name === '[::1]' ? 'localhost' : name;
}
