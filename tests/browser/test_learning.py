"""Learning Québec before tonight, and the other ways into a game."""

from axe_playwright_python.sync_playwright import Axe

import gameviz as gv
from gameviz.teach import Kind
from tests.browser.learning import guess, outcome, watch


def steps_of(kind):
    return [step for lesson in gv.lessons("quebec") for step in lesson.steps if step.kind is kind]


def address(server, step):
    return f"{server.url}?page=lesson&lesson=quebec:{step.lesson.name}&step={step.index + 1}"


def test_a_newcomer_learns_by_clicking_and_resumes_in_a_new_tab(serve, browse):
    server = serve()
    learner = browse(server.url).button("Learn").button("Start Québec").button("Begin lesson 1")
    step = next(step for step in gv.lessons("quebec")[0].steps if step.kind.asks)
    for _ in range(step.index):
        learner.button("Continue")
    assert watch(learner).page.locator(".spots [data-move]").count()
    watch(learner.play(step.node, step.solution[0]))
    assert outcome(learner) == "right"
    assert step.check(*step.solution).working[0].text in learner.text(".told")

    step = steps_of(Kind.FORBIDDEN)[0]
    refusal = step.check(*step.solution).refusal
    watch(learner.open(address(server, step)))
    move = step.node.step.read(step.node.state, tuple(step.solution[0].lower().split()))
    for spot in step.lesson.game.picture.clicks(step.node.state, move):
        learner.spot(spot)
    assert refusal.reason in learner.text(".feedback")
    learner.click(f'.feedback .chip[data-arg="{refusal.rule}"]')
    assert step.lesson.game.rules[refusal.rule].title in learner.text(".dialog")

    step = next(s for s in steps_of(Kind.NUMBER) if len(s.end.scenes(s.seat)) >= 5)
    titles = [scene.title for scene in step.end.scenes(step.seat)]
    watch(learner.open(address(server, step)))
    assert outcome(guess(learner, step.solution[0] + 1)) == "wrong"
    assert titles[0] not in str(learner.received[-2:])
    assert outcome(guess(learner, step.solution[0])) == "right"
    learner.page.locator(".told", has_text=titles[0]).wait_for()
    learner.press("[")
    assert titles[-1] not in learner.text(".told")
    assert all(title in watch(learner).text(".told") for title in titles)

    learner.page.close()
    later = browse(f"{server.url}?page=learn").button("Continue Québec")
    assert later.text("h1") == step.title


def test_a_phone_shows_the_highlight_above_the_question(server, browse):
    step = next(s for s in steps_of(Kind.MOVE) if s.highlights)
    phone = watch(browse(address(server, step), 390, 844, has_touch=True))
    spot = next(iter(step.highlights))
    box = phone.page.locator(f'.spots [data-arg="{spot}"]').bounding_box()
    room = phone.page.locator('[data-region="board"]').bounding_box()
    assert 0 <= box["x"] <= 390 - box["width"]
    assert room["y"] <= box["y"] <= room["y"] + room["height"] - box["height"]
    assert phone.page.locator(".ask").bounding_box()["y"] < 780
    assert phone.page.evaluate("document.documentElement.scrollWidth") <= 390


def test_a_hint_comes_into_view_on_a_phone(server, browse):
    phone = watch(browse(f"{server.url}?page=lesson&lesson=krakow:2", 390, 844, has_touch=True))
    hint = phone.button("Hint").page.locator(".callout.hint").bounding_box()
    assert hint["y"] + hint["height"] <= phone.page.locator(".sheet-foot").bounding_box()["y"]


def test_the_pages_pass_an_accessibility_audit(server, browse):
    user = browse(f"{server.url}?page=learn")
    for act in (
        lambda: user,
        lambda: user.open(f"{server.url}?page=lesson&lesson=quebec:3&step=1").button("Show me"),
        lambda: user.open(f"{server.url}?replay=example:quebec&side=teach").button(
            "Start a lesson"
        ),
    ):
        report = Axe().run(act().page)
        assert not report.violations_count, report.generate_report()


def test_a_wrong_answer_leaves_the_text_to_reread_on_a_phone(server, browse):
    phone = browse(f"{server.url}?page=lesson&lesson=quebec:7&step=1", 390, 844, has_touch=True)
    phone.page.get_by_label("Your answer").fill("99")
    phone.button("Check")
    assert phone.page.locator(".sheet-body > .prose").is_visible()
    assert phone.page.locator(".callout.wrong").bounding_box()["y"] < 780
