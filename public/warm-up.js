// The first formatter that a tab makes loads the browser's data for every language, which takes a slow phone a tenth of
// a second. This worker does that while the page's scripts arrive, so that the board need not wait for it.

new Intl.NumberFormat();
new Intl.ListFormat();
self.close();
