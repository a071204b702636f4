const MOST_STOPS = 100;

/** What keeps a sighted keyboard user from seeing where the focus is, or null. */
function focusFault() {
  const focused = document.activeElement;
  if (focused === document.body) return null;
  const name = focused.outerHTML.slice(0, 120);
  const { outlineStyle, outlineWidth } = getComputedStyle(focused);
  // The calendar button inside a date or time field draws a ring of its own.
  const ringed = outlineStyle !== 'none' && parseFloat(outlineWidth) >= 2;
  if (!ringed && focused.matches(':focus')) return `No focus ring on ${name}`;
  const { left, top, width, height } = focused.getClientRects()[0];
  const shows = [0.1, 0.5, 0.9].some((down) =>
    focused.contains(document.elementFromPoint(left + width / 2, top + height * down)),
  );
  return shows ? null : `Out of sight: ${name}`;
}

/** A visitor with no pointer. Every stop that Tab makes must be ringed and in sight. */
export function keyboardOn(page) {
  const isFocused = (target) => target.and(page.locator(':focus'));

  async function reach(target) {
    await target.waitFor();
    for (let stops = 0; (await isFocused(target).count()) === 0; stops++) {
      if (stops === MOST_STOPS) throw new Error(`Tab never reaches ${target}`);
      await page.keyboard.press('Tab');
      const fault = await page.evaluate(focusFault);
      if (fault) throw new Error(fault);
    }
  }

  return {
    reach,
    landsOn: (target) => isFocused(target).waitFor(),
    async press(target) {
      await reach(target);
      await page.keyboard.press('Enter');
    },
    async type(fields) {
      for (const [label, text] of Object.entries(fields)) {
        await reach(page.getByLabel(label, { exact: true }).filter({ visible: true }));
        await page.keyboard.type(text);
      }
    },
  };
}
