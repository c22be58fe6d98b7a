import type { Profile } from '../../model/profile.ts';

export const DATA_ELEMENT = 'profiles';

/** A function as it was reached through its ancestors. Its amounts are for one operation, and include its callees'. */
export interface CallNode {
  name: string;
  file: string;
  base: number;
  head: number;
  children: CallNode[];
}

export interface PageProfile
  extends Pick<Profile, 'benchmark' | 'profiler' | 'measure' | 'unit' | 'per' | 'repeats' | 'total' | 'functions'> {
  tree: CallNode;
}
