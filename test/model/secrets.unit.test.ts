import fc from 'fast-check';
import { expect, test } from 'vitest';
import { maskArguments, maskSecretShapes, Secrets } from '../../src/model/secrets.ts';
import { expandAddress } from '../../src/model/variables.ts';

test.each([
  ['serve --api-key abc --port 80', 'serve --api-key *** --port 80'],
  ['serve --hf-token="a b" -x', 'serve --hf-token="***" -x'],
  ['HF_TOKEN=abc THREADS=4 serve', 'HF_TOKEN=*** THREADS=4 serve'],
  ['docker run -e apiKey=abc image', 'docker run -e apiKey=*** image'],
  ['serve --set=password=abc', 'serve --set=password=***'],
  ["curl -H 'Authorization: Basic abc' -H 'Accept: text'", "curl -H 'Authorization: Basic ***' -H 'Accept: text'"],
  ['curl -u ada:abc http://ada:abc@host/?key=abc&q=1', 'curl -u ada:*** http://ada:***@host/?key=***&q=1'],
  ['curl -sSu ada:abc -uada:abc http://ada:a@bc@host/a@b', 'curl -sSu ada:*** -uada:*** http://ada:***@host/a@b'],
  ['curl -u cn=ada:abc --user=cn=ada:abc', 'curl -u cn=ada:*** --user=cn=ada:***'],
  ['{"password": "abc", "user": "ada"}', '{"password": "***", "user": "ada"}'],
])('%s loses its secrets', (text, masked) => {
  expect([maskArguments(text), maskSecretShapes(text)]).toEqual([masked, masked]);
});

test.each([
  'serve --max-tokens 64 --tokenizer gpt2 --api-key-file k.txt',
  'serve --api-key $KEY',
  'serve --no-auth --port 80',
  'sort --keys a --monkey b',
  'bench -gpu cuda:0 -url=host:80 -u http://host:80',
  'jq --sort-keys data.json --output-tokens 128 --max-new-token 64 --secrets 1000 --pin cpu0 key1=int64 --pass2 fast',
  'make PWD=$(pwd) DB_PASSWORD2=$(cat file) --password-file a.txt --passwordless yes',
])('%s is kept', (text) => {
  expect([maskArguments(text), maskSecretShapes(text)]).toEqual([text, text]);
});

test.each([
  ['serve --secretkey abc --api-keys a,b', 'serve --secretkey *** --api-keys ***'],
  ['DB_PASSWORD2=123 FILE_STORE_PASSWORD=abc serve', 'DB_PASSWORD2=*** FILE_STORE_PASSWORD=*** serve'],
  ["query 'UID=sa;PWD=abc' 'root:abc@tcp(db)/shop'", "query 'UID=sa;PWD=***' 'root:***@tcp(db)/shop'"],
])('%s loses its secrets in a name, and is hashed as it always was', (text, masked) => {
  expect([maskArguments(text), maskSecretShapes(text)]).toEqual([masked, text]);
});

test.each(
  `SECRETKEY API_KEYS DB_PASSWORD2 FILE_STORE_PASSWORD SLACK_WEBHOOK_URL TEAMS_WEBHOOK PGPASSWORD MYSQL_PWD SSHPASS
  DBPASS DB_PW GH_TOKEN2 ACCESS_TOKENS OPENAI_KEYS STRIPEKEY MAX_API_KEY MIN_IO_SECRET PATH_SIGNING_KEY CLIENT_SECRETS
  STRIPE_SK PASSWORDS PASSWORDPROD DOCKER_CREDS KEYSTORE_BASE64 WIFI_PSK HASH_SALT WALLET_MNEMONIC SESSION_ID UNITY_LICENSE
  NPM_OTP CARD_PIN RENDER_DEPLOY_HOOK OTEL_EXPORTER_OTLP_HEADERS KUBECONFIG_DATA privateKey npm_config__authToken`.split(
    /\s+/,
  ),
)('%s is masked, whether it is long or short', (name) => {
  const scrubbed = ['planted-value', 'Zq7xK'].map((value) => new Secrets({ [name]: value }).scrub(`got ${value}.`));
  expect(scrubbed).toEqual(['got ***.', 'got ***.']);
});

test.each([
  ['MAX_TOKENS', '8'],
  ['MAX_TOKENS', '131072'],
  ['OUTPUT_TOKENS', '4096'],
  ['TOKENIZERS_PARALLELISM', 'false'],
  ['TOKENIZER', 'meta-llama/Llama-3.1-8B'],
  ['AUTH_ENABLED', '1'],
  ['USE_AUTH', 'true'],
  ['RESET_PASSWORD', '0'],
  ['AUTH_MODE', 'jwt'],
  ['PRIVATE_REPO', 'my-service'],
  ['CERT_ISSUER', 'cert-manager'],
  ['SESSION_STORE', 'parse-json'],
  ['WEBHOOK_QUEUE', 'orders'],
  ['KEY_SPACE', '10000'],
  ['KEY_TYPE', 'ecdsa-p256'],
  ['TOKEN_TTL', '15m'],
  ['EOS_TOKEN', '</s>'],
  ['PASSWORD_FILE', '/run/secrets/db'],
  ['SSH_AUTH_SOCK', '/tmp/ssh-XXXXaB3dE/agent.1234'],
  ['GIT_AUTHOR_NAME', 'Ada Lovelace'],
  ['VALKEY_IMAGE', 'valkey/valkey:8'],
  ['BUILDKITE_STEP_KEY', 'bench'],
  ['BUILDKITE_MESSAGE', 'Add a --password option'],
  ['OLDPWD', '/home/ada/my work'],
])('%s=%s is no secret', (name, value) => {
  expect(new Secrets({ [name]: value }).scrubOutput(`got ${value} option`)).toBe(`got ${value} option`);
});

test.each([
  'host=db password=pl)an&ted user=ada',
  "host=db password='pl anted' user=ada",
  'Password=pl anted;Server=db',
  'Server=db;Password=pl anted',
  'UID=ada;PWD={pl;anted}',
  'AccountName=ada;AccountKey=pl+an/ted==;EndpointSuffix=core.windows.net',
  'https://ada.blob.core.windows.net/a?sv=1&sig=pl%2Fanted&se=2',
  '-Xmx1g -Ddb.password=planted',
  '--user ada --password pl4nted',
  'ada:planted@tcp(db:3306)/shop',
  'jdbc:oracle:thin:ada/planted@db:1521/shop',
  '{"user": "ada", "password": "pl\\"anted"}',
  '"{\\"api_key\\":\\"planted\\"}"',
  '{"api_keys": ["planted"]}',
  'password: pl4nted',
  '<password>planted</password>',
])('the secret in %s is masked there, and alone when a variable holds that text', (text) => {
  const [secret] = /pl.{1,7}?ted=*/.exec(text);
  expect(new Secrets().scrubOutput(text)).toBe(text.replace(secret, '***'));
  expect(new Secrets({ SETTINGS: text }).scrub(`got ${secret.replace('\\', '')} for ada`)).toBe('got *** for ada');
});

test.each([
  ['SLACK_WEBHOOK_URL', 'https://chat.example.com/services/T01/planted-in-a-path', 'planted-in-a-path'],
  ['API_KEYS', 'planted1,planted2', 'planted2'],
  ['GCP_ACCOUNT', '{"type":"service_account","private_key":"first-line\\nplanted-line\\n"}', 'planted-line'],
])('the part of %s that a program uses is masked', (name, value, part) => {
  expect(new Secrets({ [name]: value }).scrub(`got ${part}`)).toBe('got ***');
});

test.each([
  'invalid password: too short',
  '--- PASS: TestSort (0.1s)',
  'pass=3 fail=0 key=name ms/token: 12.5',
  '{"prompt_tokens": 123456, "max_tokens": 8, "auth": {"required": true}}',
  'Add a --token flag, for Bearer tokens',
  'PWD=/home/ada password=$DB_PASSWORD',
  'sk-learn-random-forest-classifier',
])('the output %s is kept', (text) => {
  expect(new Secrets().scrubOutput(text)).toBe(text);
});

test.each([
  `ghp_${'a1'.repeat(18)}`,
  `sk-proj-${'a1'.repeat(12)}`,
  `AKIA${'A1'.repeat(8)}`,
  `xoxb-${'1-'.repeat(12)}a`,
])('%s is masked though no variable holds it', (credential) => {
  expect(new Secrets().scrub(`got ${credential}.`)).toBe('got ***.');
});

test.each([
  ['Zq7xK', 'a Zq7xK, "Zq7xK" -pZq7xK %20Zq7xK \x1b[31mZq7xK WnE3eEs=', 'a ***, "***" -p*** %20*** \x1b[31m*** ***'],
  ['a&b c', 'a&b c a%26b%20c a&amp;b c', '*** *** ***'],
  ['test', 'user test ran the latest tests', 'user *** ran the latest tests'],
  ['123', 'tried 123. 0.123 s, 123.5 ms, 51234, a123bcd', 'tried ***. 0.123 s, 123.5 ms, 51234, a123bcd'],
])('the short password %s is masked where it is a word of its own', (value, text, masked) => {
  expect(new Secrets({ DB_PASSWORD: value }).scrubOutput(text)).toBe(masked);
});

test.each([
  ['curl -u ada:pass%20word http://host', 'ada:pass%20word'],
  ['http://ada:pass%20word@host', 'ada:pass word'],
  ['http://a-token-as-the-user-name@host', 'a-token-as-the-user-name:'],
])('the login in %s is known as Basic authentication too', (text, login) => {
  const secrets = new Secrets();
  secrets.addFrom(text);
  expect(secrets.scrub(`Basic ${btoa(login)}`)).toBe('Basic ***');
});

test('the password in an inherited URL is known by itself, whatever the variable is called', () => {
  const secrets = new Secrets({ MY_DSN: 'postgres://u:first-one@h/db', MY_URL: 'postgres://u:second-one@h/db' });
  expect(secrets.scrub('first-one second-one')).toBe('*** ***');
});

const ENCODERS = {
  component: encodeURIComponent,
  'lower-case component': (text) => encodeURIComponent(text).replace(/%../g, (escaped) => escaped.toLowerCase()),
  'component twice': (text) => encodeURIComponent(encodeURIComponent(text)),
  uri: encodeURI,
  form: (text) => new URLSearchParams({ s: text }).toString().slice(2),
  json: (text) => JSON.stringify(text).slice(1, -1),
  'ASCII JSON': (text) =>
    JSON.stringify(text)
      .slice(1, -1)
      .replace(/[^ -~]|[<>&]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`),
  base64: (text) => Buffer.from(text).toString('base64'),
  base64url: (text) => Buffer.from(text).toString('base64url'),
};

test.each(Object.keys(ENCODERS))('a secret is masked whole after encoding as %s', (name) => {
  const middle = fc.string({ unit: fc.constantFrom(...'ab1 ä€😀{}#&+%/\\"<=?'), minLength: 4, maxLength: 300 });
  fc.assert(
    fc.property(middle, (text) => {
      const secret = `x${text}y`;
      expect(new Secrets({ A_TOKEN: secret }).scrub(`[${ENCODERS[name](secret)}]`)).toMatch(/^\[(\*{3})+\]$/);
    }),
    { seed: 11, numRuns: 40 },
  );
});

test.each([
  ['/x?q=$V&n=1', 'a b&c#d', '/x?q=a%20b%26c%23d&n=1'],
  ['/x?q=$V', 'a%20b', '/x?q=a%20b'],
  ['/x?$V', 'a=1&b=2', '/x?a=1&b=2'],
  ['/users/$V', 'a/b#c', '/users/a/b%23c'],
  ['$V/x', 'http://host:80/v1', 'http://host:80/v1/x'],
  ['http://$V/x@y', 'host:80', 'http://host:80/x@y'],
  ['http://ada:$V@host/', 'a/b@c', 'http://ada:a%2Fb%40c@host/'],
  ['http://$V@host/', 'ada:a#b', 'http://ada:a%23b@host/'],
])('%s with %s becomes %s', (template, value, address) => {
  expect(expandAddress(template, { V: value })).toBe(address);
});
