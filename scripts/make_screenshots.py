"""Takes the pictures in docs/images from a fresh dashboard, in Chromium.

    pip install ".[test]"
    python -m scripts.make_screenshots [NAME…]

A name is that of a picture, such as `viewer` or `stepping`. Without one, all are taken.
"""

import sys
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import sync_playwright

from tests.browser import learning
from tests.browser.driving import Driver, Server, launch

TARGET = Path(__file__).parent.parent / "docs" / "images"
LAPTOP, PHONE = {"width": 1366, "height": 768}, {"width": 390, "height": 844}
GAP, PAPER = 20, "#d9d5c9"
FILM_SIZE, MOST_FILM_BYTES = (1024, 576), 1_000_000
# Slides wait at their start, so that they can be photographed part of the way.
HOLD_SLIDES = """
window.slides = [];
const animate = Element.prototype.animate;
Element.prototype.animate = function (...how) {
  const slide = animate.apply(this, how);
  slide.pause();
  slides.push(slide);
  return slide;
};
"""


def photo(tab):
    tab.page.evaluate("document.fonts.ready")
    return Image.open(BytesIO(tab.page.screenshot())).convert("RGB")


def home(browse):
    return photo(browse(""))


def viewer(browse):
    return photo(browse("replay=example:quebec&move=130"))


def lesson(browse):
    return photo(learning.watch(browse("page=lesson&lesson=alba_longa:3&step=1")))


def seat(browse):
    return photo(browse("replay=example:krakow&move=242&seat=2"))


def options(browse):
    tab = browse("replay=example:crystal_palace&move=197&side=options")
    tab.page.locator(".job", has_text="Done.").wait_for(timeout=600_000)
    return photo(tab)


def watch(browse):
    return photo(browse("page=watch&replay=example:crystal_palace&move=203"))


def phone(browse):
    """One screen of each game, side by side."""
    screens = [
        photo(browse("replay=example:quebec&move=130", PHONE)),
        photo(learning.watch(browse("page=lesson&lesson=crystal_palace:2&step=1", PHONE))),
        photo(browse("replay=example:krakow&move=242&seat=2", PHONE)),
        photo(browse("replay=example:alba_longa&move=191", PHONE)),
    ]
    stride = PHONE["width"] + GAP
    row = Image.new("RGB", (GAP + stride * len(screens), PHONE["height"] + 2 * GAP), PAPER)
    for index, screen in enumerate(screens):
        row.paste(screen, (GAP + index * stride, GAP))
    return row


def stepping(browse):
    """Three moves of a game, a what-if, and the way back.

    Each frame comes with the milliseconds for which it stays.
    """
    tab, frames = browse("replay=example:quebec&move=127", script=HOLD_SLIDES), []

    def film(stay):
        for time in (40, 100) if tab.page.evaluate("slides.length") else ():
            tab.page.evaluate("time => slides.forEach((slide) => slide.currentTime = time)", time)
            frames.append((photo(tab), 70))
        tab.page.evaluate("slides.splice(0).forEach((slide) => slide.finish())")
        frames.append((photo(tab), stay))

    film(1200)
    for _ in range(3):
        tab.press("ArrowRight")
        film(1400)
    tab.button("Try another move")
    film(1800)
    tab.spot("culture").page.mouse.move(0, 0)
    film(2600)
    tab.button("Back to the game").page.mouse.move(0, 0)
    film(1400)
    return frames


def save_film(frames, path):
    """One palette and no dithering, so that a frame holds only what changed."""
    images = [image.resize(FILM_SIZE, Image.Resampling.BOX) for image, _ in frames]
    width, height = FILM_SIZE
    strip = Image.new("RGB", (width, height * len(images)))
    for index, image in enumerate(images):
        strip.paste(image, (0, index * height))
    palette = strip.quantize(255, Image.Quantize.FASTOCTREE)
    first, *rest = (image.quantize(palette=palette, dither=Image.Dither.NONE) for image in images)
    stays = [stay for _, stay in frames]
    first.save(path, save_all=True, append_images=rest, duration=stays, loop=0, optimize=True)
    if path.stat().st_size > MOST_FILM_BYTES:
        sys.exit(f"{path.name} is larger than {MOST_FILM_BYTES} bytes.")


# The home page comes first, while the workspace is empty.
PICTURES = {
    take.__name__: take for take in (home, viewer, lesson, seat, options, watch, phone, stepping)
}


def take_all(names, browser, url):
    def browse(query, size=LAPTOP, script=""):
        context = browser.new_context(viewport=size, has_touch=size is PHONE)
        context.add_init_script(script)
        return Driver(context, watched=False).open(f"{url}?{query}")

    for name in names:
        if name == "stepping":
            save_film(stepping(browse), TARGET / "stepping.gif")
        else:
            PICTURES[name](browse).save(TARGET / f"{name}.png", optimize=True)
        for context in browser.contexts:
            context.close()
        print(name)


def main(names):
    if unknown := [name for name in names if name not in PICTURES]:
        sys.exit(f"There is no picture {unknown[0]}. Choose from: {', '.join(PICTURES)}.")
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        server = Server(Path(folder) / "workspace")
        try:
            take_all(names or PICTURES, launch(playwright), server.url)
        finally:
            server.stop()


if __name__ == "__main__":
    main(sys.argv[1:])
