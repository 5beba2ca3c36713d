// The page_ functions of bridge.h, as an emscripten library. They turn C's values into
// JavaScript's, and leave the work to the Page of page.js.
mergeInto(LibraryManager.library, {
  page_now: function () {
    return performance.now() / 1000;
  },
  page_present: function (pixels, width, height) {
    var bytes = new Uint8ClampedArray(HEAPU8.buffer, pixels, width * height * 4);
    Module.page.present(new ImageData(bytes, width, height));
  },
  page_dress: function (title, cursor) {
    Module.page.dress(UTF8ToString(title), UTF8ToString(cursor));
  },
  page_text_field: function (wanted, x, y, height) {
    Module.page.placeField(Boolean(wanted), x, y, height);
  },
  page_tell: function (words) {
    alert(UTF8ToString(words));
  },
  page_copy: function (text) {
    Module.page.copy(UTF8ToString(text));
  },
  page_ask_paste: function (refusal) {
    Module.page.askPaste(UTF8ToString(refusal));
  },
  page_set_full_screen: function (on) {
    Module.page.setFullScreen(Boolean(on));
  },
  page_is_full_screen: function () {
    return Boolean(document.fullscreenElement);
  },
  page_keep: function (name, text) {
    return Module.page.keep(UTF8ToString(name), text ? UTF8ToString(text) : null);
  },
  page_recall: function (name) {
    var text = Module.page.recall(UTF8ToString(name));
    return text === null ? 0 : allocateUTF8(text);
  },
  page_ask_file: function () {
    Module.page.askFile();
  },
  page_download: function (name, bytes, size) {
    var file = { name: UTF8ToString(name), bytes: HEAPU8.slice(bytes, bytes + size) };
    Module.page.downloads.add(file);
  },
});
