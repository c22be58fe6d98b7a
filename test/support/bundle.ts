import { execa } from 'execa';

/** Tests run the bundle, as users do. It is built anew, since dist/ may be older than the source. */
export default async function bundle() {
  await execa('tsx', ['scripts/bundle.ts', 'build/dist'], { preferLocal: true, stdio: 'inherit' });
}
