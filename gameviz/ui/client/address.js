// The address bar of a page that has the window to itself.

const withoutMove = (address) => address?.replace(/&move=[^&]*/, "");

function followAddress(root) {
  let [push, address, timer] = [];

  function write() {
    try {
      if (push) history.pushState(null, "", push);
      push = null;
      if (address) history.replaceState(null, "", address);
      root.removeAttribute("data-addressing");
    } catch {
      // Safari allows only so many changes in a while.
      root.toggleAttribute("data-addressing", true);
      timer = setTimeout(write, 2000);
    }
  }

  addEventListener("popstate", () => clearTimeout(timer));
  return (frame) => {
    if (frame.title) document.title = frame.title;
    if (frame.new_page) window.scrollTo(0, 0);
    if (!frame.push && !frame.address) return;
    clearTimeout(timer);
    [push, address] = [frame.push ?? push, frame.address];
    // Changing the address is slow, so a step is painted first, and a held key changes it once.
    if (push || withoutMove(address) !== withoutMove(location.search)) return write();
    root.toggleAttribute("data-addressing", true);
    timer = setTimeout(write, 50);
  };
}
