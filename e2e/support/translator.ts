import type { Page } from "@playwright/test";

/** Does to the page what Chrome's translator does, to text that comes later too. `mark` stands for the other language. */
export const translate = (page: Page, mark = "") =>
  page.evaluate((mark) => {
    function wrapAll() {
      const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
      const texts = [];
      while (walker.nextNode()) texts.push(walker.currentNode);
      for (const text of texts) {
        if (!text.data.trim() || text.parentElement.closest("font, script, style, svg, option, textarea")) continue;
        const font = document.createElement("font");
        font.append(Object.assign(document.createElement("font"), { textContent: mark + text.data }));
        text.before(font);
        text.remove();
      }
    }
    wrapAll();
    new MutationObserver(() => setTimeout(wrapAll)).observe(document.body, { subtree: true, childList: true });
  }, mark);
