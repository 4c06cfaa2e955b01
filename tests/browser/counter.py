"""The dashboard with one more page, which logs each action that reaches it to a file.

Run as `python -m tests.browser.counter serve …`.
"""

import panel as pn
from markupsafe import Markup

from gameviz.cli import main
from gameviz.engine.errors import GamevizError
from gameviz.ui.page import Key, Page
from gameviz.ui.routes import PAGES

CONTROLS = Markup("""
<p><button class="button" data-do="log" data-arg="add">Add</button>
<button class="button" data-do="log" data-arg="1" data-adds>Step</button>
<button class="button" data-do="fail">Fill the disk</button>
<button class="button" data-do="swap">Swap</button>
<label><input type="checkbox" name="box" data-change="log"> Tick</label></p>
<textarea name="note" aria-label="Note" data-change="log" data-resend></textarea>
<input name="title" aria-label="Title" data-change="log" data-key="{at}">
<input name="refused" aria-label="Refused" data-change="refuse">
<form data-do="log"><input name="card" aria-label="Card"><button>Add a card</button></form>
""")
FIELDS = Markup("""
{}<div><input name="draft" aria-label="Draft"><details><summary>More</summary>Text</details></div>
<input name="keyed" aria-label="Keyed" data-key="{}">
""")


class Counter(Page):
    """Its position is in the file `at`, so that a test can change it behind the browser's back."""

    def __init__(self, tab, query):
        super().__init__(tab)
        self.folder, self.swapped = tab.site.owner.workspace.folder, False

    def at(self):
        return (self.folder / "at").read_text() if (self.folder / "at").exists() else "start"

    def query(self):
        return {"page": "counter"}

    def attributes(self):
        return {"at": self.at()}

    def keys(self):
        return {"s": Key("swap", "", "Swap"), "u": Key("log", "undo", "Undo")}

    def regions(self):
        above = Markup("<div><p>New</p></div>") if self.swapped else ""
        main = CONTROLS.format(at=self.at()) + Markup('<div data-region="fields"></div>')
        return {"main": main, "fields": FIELDS.format(above, self.swapped)}

    def do_log(self, request):
        with (self.folder / "log").open("a") as log:
            print(request.at, request.arg or "".join(request.fields.values()), file=log)

    def do_refuse(self, request):
        raise GamevizError("That move is gone.")

    def do_fail(self, request):
        self.unsaved = True

    def do_swap(self, request):
        self.swapped = not self.swapped


def expire(tab, query):
    """Forget the sessions that no browser is connected to, as Bokeh does after 15 seconds."""
    sessions = pn.state.curdoc.session_context.server_context.application_context._sessions
    for name in [name for name, session in sessions.items() if not session.connection_count]:
        del sessions[name]
    return Counter(tab, query)


if __name__ == "__main__":
    PAGES.update(counter=Counter, expire=expire)
    main()
