declare module 'env-ci' {
  export interface ServiceFacts {
    commit?: string;
    /** In a pull request's build, most services put its target here. */
    branch?: string;
    buildUrl?: string;
    isPr?: boolean;
    pr?: string;
    prBranch?: string;
  }

  export default function envCi(options: { env: object; cwd: string }): ServiceFacts;
}
