import { describe, expect, test } from 'vitest';
import { Secrets } from '../../../src/model/secrets.ts';
import { untouchedGoCases } from '../../../src/workloads/suite/go/untouched.ts';
import { pathWith } from '../../support/programs.ts';
import { CLEAN_ENV, Project, temporaryFolder } from '../../support/project.ts';

const MODULE = { 'go.mod': 'module example.com/m\n\ngo 1.21\n' };

/** `«a|b»` is `a` on the base and `b` on the head. A file that is left empty does not exist. */
function sideOf(files, index, { env, buildFlags = [], go = 'go' } = {}) {
  const texts = Object.entries({ ...MODULE, ...files }).map(([name, text]) => [
    name,
    text.replace(/«(.*?)\|(.*?)»/gs, (_, ...versions) => versions[index]),
  ]);
  const project = new Project(Object.fromEntries(texts.filter(([, text]) => text !== '')));
  project.commit();
  const place = {
    cwd: project.folder,
    env: { ...CLEAN_ENV, ...pathWith('go'), ...env },
    ownEnv: CLEAN_ENV,
    secrets: new Secrets(),
    signal: new AbortController().signal,
    timeout: 60,
  };
  return { project, place, go, buildFlags, folder: temporaryFolder() };
}

/** A case is named `FOLDER.Benchmark/sub`, without the word Benchmark. */
async function untouched(files, names, { head, both } = {}) {
  const [other, own] = [sideOf(files, 0, both), sideOf(files, 1, { ...both, ...head })];
  const cases = names.map((name) => {
    const [folder, path] = name.split('.');
    const steps = `Benchmark${path}`.split('/');
    const pattern = steps.map((step) => `^${step}$`).join('/');
    return {
      name,
      importPath: `example.com/m/${folder}`,
      folder: own.project.path(folder),
      benchmark: steps[0],
      runFlags: ['-test.run=^$', `-test.bench=${pattern}`, '-test.benchtime=3x'],
    };
  });
  const found = await untouchedGoCases(own, other, cases);
  expect(own.project.git('status', '--porcelain')).toBe('');
  return found;
}

function benchmarks(name, bodies, more = '') {
  const functions = Object.entries(bodies).map(([each, body]) => `func Benchmark${each}(b *testing.B) { ${body} }`);
  return `package ${name}\nimport "testing"\n${more}\n${functions.join('\n')}\n`;
}

/** A package whose one benchmark does nothing. */
const idle = (name, source = '') => ({
  [`${name}/a.go`]: `package ${name}\n${source}\n`,
  [`${name}/a_test.go`]: benchmarks(name, { Idle: '' }),
});

describe('the Go cases that a change leaves untouched', { timeout: 180_000 }, () => {
  test('are those that neither run nor name a declaration that differs', async () => {
    const library = `package lib
      import ("errors"; "fmt")
      var Sink interface{}
      var Never bool

      «|// A comment, and a literal on several lines.»
      func Formatted() []int { return []int{1, 2«|,\n»} }
      func Edited() int { return «1|2» }

      var ErrShort = errors.New("«short|too short»")
      type Code byte
      var _ = []error{ErrShort, fmt.Errorf("%d %d", Code(1), uint8(2))}
      func Decode() error { if Never { return ErrShort }; return nil }
      func Encode() string { return fmt.Sprint(1) }

      const ( first = iota; «|inserted; »Second )
      const ( limit = «8|9»; Stable = 3 )
      type buffer [limit]byte
      type Holder struct { inner buffer }
      var table = []int{1, «2|3»}
      var Derived = table

      func keep(p *int) { «|Sink = p» }
      func middle(p *int) { keep(p) }
      func Escapes() { x := 1; if Never { middle(&x) } }

      «|//go:noinline»
      func Directed() {}

      type Shape interface { Area() int }
      type Square struct{}
      func (Square) Area() int { return «1|2» }
      func (Square) Sides() int { return 4 }
      «|func (Square) helper() {}»
      type Circle struct{}
      func (Circle) Area() int { return 3 }

      type Printed struct{}
      func (Printed) String() string { return "«a|b»" }
      type Gains struct{}
      «|func (Gains) String() string { return "" }»
      type Loses struct{}
      type alias = Loses
      «func (alias) String() string { return "" }|»
      type inner struct{}
      func (inner) hidden() {}
      type outer struct { inner }
      «func (outer) hidden() {}|»
      func Promoted() { outer{}.hidden() }

      type Box[T any] struct { value T }
      func (box Box[T]) Get() T { «|Sink = box; »return box.value }
      func Through[T Shape](shape T) int { return shape.Area() }

      «|func min(a, b int) int { return a }»
      func Shadowed() int { return min(1, 2) }`;
    const touched = {
      Edited: 'lib.Edited()',
      Dotted: 'Edited()',
      NamesVariable: 'lib.Decode()',
      Iota: '_ = lib.Second',
      Type: '_ = lib.Holder{}',
      Initialiser: '_ = lib.Derived',
      Escapes: 'lib.Escapes()',
      Directive: 'lib.Directed()',
      Interface: 'lib.Shape(lib.Square{}).Area()',
      CalledByLibrary: '_ = fmt.Sprint(lib.Printed{})',
      GainsMethod: '_ = fmt.Sprint(lib.Gains{})',
      LosesMethod: '_ = fmt.Sprint(lib.Loses{})',
      Promoted: 'lib.Promoted()',
      GenericType: 'lib.Box[int]{}.Get()',
      GenericCall: 'lib.Through(lib.Square{})',
      Shadowed: 'lib.Shadowed()',
      OtherImport: '_ = pick.Int()',
      Itself: '_ = «1|2»',
      Helper: 'helper()',
      LocalFunction: 'f := func() { lib.Edited() }; if lib.Never { f() }',
      Fails: 'b.Fatal()',
      InChild: 'child := exec.Command(os.Args[0], "-test.run=Child"); child.Env = []string{}; child.Run()',
    };
    const clear = {
      Formatted: 'lib.Formatted()',
      Encode: 'lib.Encode()',
      Constant: '_ = lib.Stable',
      OtherMethod: 'lib.Square{}.Sides()',
      OtherType: 'lib.Through(lib.Circle{})',
      NeverPrinted: 'lib.Sink = lib.Printed{}',
    };
    const subs = `slow := func() { lib.Edited() }
      b.Run("fast", func(b *testing.B) {}); b.Run("slow", func(b *testing.B) { slow() }); b.Run("named", named)`;
    const header = `import ("fmt"; "os"; "os/exec"; "example.com/m/lib"; . "example.com/m/lib")
      import pick "«math/rand|example.com/m/rand»"
      import (_ "math/rand"; _ "example.com/m/rand")
      func helper() { _ = «1|2» }
      func named(b *testing.B) { lib.Edited() }
      func TestChild(t *testing.T) { lib.Edited() }`;
    const files = {
      ...idle('apart'),
      'rand/a.go': 'package rand\nfunc Int() int { return 4 }',
      'lib/a.go': library,
      'lib/a_test.go': benchmarks('lib_test', { ...touched, ...clear, Subs: subs }, header),
    };
    const expected = [...Object.keys(clear), 'Subs/fast'].map((name) => `lib.${name}`).concat('apart.Idle');
    const others = [...Object.keys(touched), 'Subs/slow', 'Subs/named', 'Missing'].map((name) => `lib.${name}`);

    expect(await untouched(files, [...others, ...expected])).toEqual(expected);
  });

  test('are none of a binary whose start, or whose other files, differ', async () => {
    const files = {
      ...idle('control', 'var unused = «1|2»'),
      ...idle('initial', '«func init() { println() }|»'),
      ...idle('called', 'func init() { prepare() }\nfunc prepare() { «|println()» }'),
      ...idle('effect', 'var ballast = make([]byte, «1|1 << 30»)'),
      ...idle(
        'order',
        'var n int\nfunc next() int { n++; return n }\n«var a = next(); var b = n|var b = n; var a = next()»',
      ),
      ...idle('shadowed', 'var n int\nfunc uint8(to int) int { n = to; return n }\nvar _ = uint8(«1|2»)'),
      ...idle('imports', '«|import _ "image/png"»'),
      ...idle('linked', 'import _ "unsafe"\n//go:linkname size\nvar size = «1|2»'),
      ...idle('embeds', 'import _ "embed"\n//go:embed data.txt\nvar data string'),
      'embeds/data.txt': '«a|b»',
      ...idle('testembeds'),
      'testembeds/b_test.go': 'package testembeds\nimport _ "embed"\n//go:embed data.txt\nvar data string',
      'testembeds/data.txt': '«a|b»',
      ...idle('assembly'),
      'assembly/a.s': '#include "../shared.h"\n',
      'shared.h': '#define SIZE «1|2»\n',
      ...idle('added'),
      'added/b.go': '«|package added»',
      ...idle('language'),
      'language/b.go': '«|//go:build go1.22\n\n»package language',
      ...idle('debug'),
      'debug/b_test.go': '«|//go:debug panicnil=1\n»package debug',
      ...idle('entry'),
      'entry/b_test.go': 'package entry\nimport "testing"\nvar _ testing.M\n«func TestMain(m *testing.M) { m.Run() }|»',
      ...idle('guided'),
      'guided/default.pgo': '«|profile»',
    };
    const names = Object.keys(files).flatMap((file) => (file.endsWith('/a.go') ? file.replace('/a.go', '.Idle') : []));

    expect(await untouched(files, names)).toEqual(['control.Idle']);
  });

  const dependency = {
    'go.mod': `${MODULE['go.mod']}require example.com/d v1.0.«0|1»\nreplace example.com/d => ./d\n`,
    'd/go.mod': 'module example.com/d\n',
    'd/d.go': 'package d\n',
    ...idle('p', 'import _ "example.com/d"'),
  };

  test.each([
    ['the version of the language', { 'go.mod': 'module example.com/m\ngo 1.«21|22»\n' }, {}],
    ['a godebug line', { 'go.mod': 'module example.com/m\ngo 1.23\n«|godebug panicnil=1»\n' }, {}],
    ['the version of a module', dependency, {}],
    ['GOFLAGS', {}, { head: { env: { GOFLAGS: '-gcflags=-N' } } }],
    ['a build flag', {}, { head: { buildFlags: ['-gcflags=-l'] } }],
    ['what an overlay may hold', { 'overlay.json': '{}' }, { both: { buildFlags: ['-overlay=overlay.json'] } }],
    ['what a script may add', { 'go.sh': 'go "$@"' }, { both: { go: 'sh go.sh' } }],
    ['a file that does not parse', { 'p/a.go': 'package p\n«|func {»' }, {}],
  ])('are none where the sides differ in %s', async (_, files, options) => {
    expect(await untouched({ ...idle('p'), ...files }, ['p.Idle'], options)).toEqual([]);
  });

  test('include those of a package that does not use the module whose version differs', async () => {
    expect(await untouched({ ...dependency, ...idle('q') }, ['p.Idle', 'q.Idle'])).toEqual(['q.Idle']);
  });
});
