// Each check gives a line for every fault of the screen that is showing.
window.checks = (() => {
  const isShown = (it) => it.checkVisibility({ visibilityProperty: true }) && !it.closest('[inert]')
    && !it.closest('.shade')?.querySelector('.shade');
  const all = (selector) => [...document.querySelectorAll(selector)].filter(isShown);
  const name = (it) => `<${it.localName} class="${it.className}"> ${(it.ariaLabel ?? it.textContent).slice(0, 40)}`;
  const settle = () => document.getAnimations().forEach((it) => it.cancel());
  const isTheGame = () => !!document.querySelector('.ui');
  const MENUS = ':is([role=dialog], [role=alertdialog], .title)';

  // The box round each line of its words.
  function* lines(element) {
    const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT), range = new Range();
    while (walker.nextNode()) {
      const parent = walker.currentNode.parentElement;
      if (!/\p{L}{2}/u.test(walker.currentNode.data) || !isShown(parent)) continue;
      if (getComputedStyle(parent).textOverflow == 'ellipsis') continue;
      range.selectNodeContents(walker.currentNode);
      yield* [...range.getClientRects()].filter((box) => box.width > 1);
    }
  }

  function isReachable(control) {
    control.scrollIntoView({ block: 'center', inline: 'center', behavior: 'instant' });
    const box = control.getBoundingClientRect();
    const top = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    // A notice, a double tap's guard and a game's countdown all go by themselves.
    return top && (control.contains(top) || top.contains(control) || !!top.closest('.notices, .echo-guard, .arcade-cover'));
  }

  return {
    async axe() {
      settle();
      const { violations } = await axe.run(document, { resultTypes: ['violations'], iframes: false, preload: false });
      return violations.filter((it) => ['serious', 'critical'].includes(it.impact)).flatMap((rule) =>
        rule.nodes.map((node) => `${rule.id}: ${node.html.slice(0, 110)} ${node.any[0]?.message ?? ''}`));
    },

    wordsAlone() {
      const isDrawn = (it) => it.querySelector('[aria-hidden=true], img, canvas, svg') || !/\p{L}{3}/u.test(it.textContent);
      return isTheGame() ? all('button').filter((it) => !isDrawn(it)).map((it) => `no picture: ${name(it)}`) : [];
    },

    tooSmall() {
      const isSmall = (it) => Math.min(it.offsetWidth, it.offsetHeight) < 44;
      return all(`${MENUS} button, .whole-screen button`).filter(isSmall).map((it) => `under 44 px: ${name(it)}`);
    },

    // With text at twice the size. The smallest words are otherwise 11 px.
    smallWords() {
      const hasWords = (it) => [...it.childNodes].some((node) => node instanceof Text && /\p{L}{2}/u.test(node.data));
      const isSmall = (it) => parseFloat(getComputedStyle(it).fontSize) < 22;
      const parts = all(':is(.window, .prompt) :not(.keeps-shape, .keeps-shape *, kbd, svg *)');
      return parts.filter((it) => hasWords(it) && isSmall(it)).map((it) => `small words: ${name(it)}`);
    },

    outOfPlace() {
      settle();
      const faults = [], beyond = (line, box) => line.left < box.left - 2 || line.right > box.right + 2;
      if (!isTheGame() && document.documentElement.scrollWidth > innerWidth) faults.push('it scrolls sideways');
      for (const body of all('.window-body, .prompt')) {
        if (body.scrollWidth > body.clientWidth + 2) faults.push(`too wide: ${name(body.closest(MENUS))}`);
      }
      for (const control of all(`${MENUS} :is(button, input)`)) {
        if (!isReachable(control)) faults.push(`out of reach: ${name(control)}`);
        const box = control.getBoundingClientRect();
        const spills = (line) => beyond(line, box) || line.bottom > box.bottom + 8 || line.top < box.top - 8;
        if ([...lines(control)].some(spills)) faults.push(`its words spill: ${name(control)}`);
      }
      return faults;
    },
  };
})();
