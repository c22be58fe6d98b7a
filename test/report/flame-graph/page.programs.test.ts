import { pathToFileURL } from 'node:url';
import type { Page } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { launchChromium } from '../../../bench/dashboard/browser.ts';
import { slowerTool } from '../../support/profiles.ts';

const MARKUP = '</script><img src=x onerror="alert(1)">';
const WAIT = { timeout: 30_000 };
const PHONE = { viewport: { width: 390, height: 700 }, hasTouch: true, isMobile: true };

test('the flame graph opens on the answer, and works by mouse, keyboard and touch, all offline', async () => {
  const { project, base } = slowerTool({
    head: {
      [`main app.js:4;${'walk app.js:1;'.repeat(220)}rank app.js:9`]: 120,
      'main app.js:5;read app.js:13;parse /opt/node_modules/yaml/index.js:90': 40,
      'main app.js:5;rankAll app.js:13': 10,
      [`main app.js:4;${MARKUP} app.js:1`]: 30,
    },
  });
  await project.run({ against: base, profile: true });
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const url = pathToFileURL(project.path('pacenote-results/profile.html')).href;
  const faults = [];
  let page: Page;
  const box = (name) => page.locator('.rows').getByText(name, { exact: true });
  const textOf = (selector) => expect.poll(() => page.locator(selector).textContent(), WAIT);
  const shareOf = (name) => expect.poll(() => box(name).evaluate(({ style }) => Number.parseFloat(style.width)), WAIT);
  const press = async (...keys) => {
    for (const key of keys) await page.locator('.graph').press(key);
  };
  async function open(options) {
    page = await browser.newPage(options);
    page.on('request', (request) => request.url() === url || faults.push(request.url()));
    page.on('console', (message) => faults.push(message.text()));
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('dialog', (dialog) => faults.push(dialog.message()));
    await page.goto(url);
    await textOf('.finding').toContain('Each operation is 100 ms slower.');
    await textOf('.marked.more').toBe('rank');
    const isInView = (element) => {
      const { x, y, height } = element.getBoundingClientRect();
      return document.elementFromPoint(x + 5, y + height / 2) === element;
    };
    expect(await box('rank').evaluate(isInView)).toBe(true);
  }

  await open({ viewport: { width: 1048, height: 700 }, colorScheme: 'light' });
  await shareOf('rank').toBeCloseTo(60);
  await textOf('tr.more >> nth=0').toContain('app.js:8');
  await page.getByLabel('Search').fill('rank');
  await textOf('[role=status]').toBe('Found in 130 ms, callees included, which is 65% of the head.');
  await page.locator('tr.more').first().click();
  await textOf('[role=status]').toBe('rank has 120 ms, callees included, which is 60% of the head.');
  await page.getByLabel('Search').fill('[');
  await textOf('[role=status]').toBe('Nothing matches.');
  await page.getByLabel('Search').fill('YAML/');
  await page.getByLabel('Search').press('Enter');
  await textOf('.marked').toBe('parse');
  await box(MARKUP).hover();
  await textOf('.readout').toBe(`${MARKUP} in app.js0 s → 30 ms (+30 ms)`);

  await box('read').click();
  await shareOf('parse').toBeCloseTo(100);
  await page.setViewportSize({ width: 800, height: 600 });
  await page.getByLabel('Widths').selectOption('base');
  await shareOf('parse').toBeCloseTo(80);
  await page.getByLabel('Widths').selectOption('head');
  await shareOf('parse').toBeCloseTo(100);
  await page.getByRole('button', { name: 'Reset zoom' }).click();
  await shareOf('parse').toBeCloseTo(20);

  await press('ArrowLeft');
  await textOf('.readout').toContain('rankAll in app.js');
  await press('ArrowRight', 'ArrowDown', 'Enter');
  await shareOf('parse').toBeCloseTo(100);
  await press('Escape');
  await shareOf('parse').toBeCloseTo(20);

  await page.getByRole('table', { name: 'Removed code' }).getByRole('button').click();
  await textOf('.marked').toBe('load');
  await textOf('.rows .less').toBe('parse');
  await textOf('[role=status]').toBe('load has 80 ms, callees included, which is 80% of the base.');

  const brightness = () => page.evaluate(() => Number(/\d+/.exec(getComputedStyle(document.body).backgroundColor)));
  expect(await brightness()).toBeGreaterThan(200);
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect.poll(brightness, WAIT).toBeLessThan(50);
  await page.getByRole('button', { name: 'Light theme' }).click();
  expect(await brightness()).toBeGreaterThan(200);

  await open(PHONE);
  await box('walk').last().tap();
  await textOf('.readout').toBe('walk in app.js0 s → 120 ms (+120 ms)');
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  expect(faults).toEqual([]);
});
