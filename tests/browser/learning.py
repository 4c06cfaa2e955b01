"""Using the lesson pages as a learner or a teacher would."""


def watch(driver):
    """Skip to the last picture of what is being played."""
    if driver.root.get_attribute("data-reel") == "running":
        driver.press("End")
    driver.page.locator(".gv[data-reel=ended]").wait_for(state="attached")
    return driver


def outcome(driver):
    return driver.root.get_attribute("data-outcome")


def make_move(driver, node, move):
    """By a button if the move has one, and else as in the viewer."""
    button = f'button[data-move="{node.read(move)}"]:visible'
    if watch(driver).page.locator(button).count():
        return driver.click(button)
    return driver.play(node, move)


def guess(driver, number):
    driver.page.get_by_label("Your answer").fill(str(number))
    return driver.button("Check")


def fill(driver, label, text):
    driver.page.get_by_label(label).first.fill(text)
    return driver.settle()


def sees(driver, text):
    """Wait for a text that another tab's action brings."""
    driver.page.get_by_text(text).first.wait_for()
