import { compileModules } from './bundle.ts';

/** For the tests that start no process. They take the scripts of pages and threads from the committed bundle. */
export default () => compileModules('dist');
