import { each, type Subject } from './subjects.ts';

const SOURCE = 'src/main/java/shop/Work.java';
const SETUP = `javac -d work ${SOURCE}`;

const java = (counts: number[], main: string): string => `package shop;

public class Work {
${each(
  counts,
  (name, count, index) => `  static int ${name}(int x) {
    for (int i = 0; i < ${count}; i++) x = (x ^ (x >>> 7)) * ${1000003 + 2 * index} + i;
    return x;
  }`,
)}
  static int work(int x) {
${each(counts, (name) => `    x = ${name}(x);`)}
    return x;
  }

  public static void main(String[] words) throws Exception {
    ${main}
  }
}
`;

const SERVE = `var address = new java.net.InetSocketAddress("127.0.0.1", Integer.parseInt(System.getenv("PORT")));
    var server = com.sun.net.httpserver.HttpServer.create(address, 0);
    server.createContext("/", exchange -> {
      exchange.getResponseHeaders().set("Result", String.valueOf(work(1)));
      exchange.sendResponseHeaders(200, -1);
      exchange.close();
    });
    server.start();`;

export const JAVA_SUBJECTS: Record<string, Subject> = {
  java: {
    title: 'A Java command',
    source: SOURCE,
    count: 200_000,
    comment: '//',
    write: (counts) =>
      java(counts, 'int x = 1;\n    for (int round = 0; round < 50; round++) x = work(x);\n    System.out.println(x);'),
    config: { setup: SETUP, benchmarks: { work: { command: 'java -cp work shop.Work', warmup: 0, iterations: 1 } } },
  },
  'java-server': {
    title: 'A Java server',
    source: SOURCE,
    count: 300_000,
    comment: '//',
    write: (counts) => java(counts, SERVE),
    config: {
      setup: SETUP,
      server: { run: 'java -cp work shop.Work' },
      rounds: 1,
      benchmarks: { work: { http: '/', warmup: 10, iterations: 10 } },
    },
  },
};
