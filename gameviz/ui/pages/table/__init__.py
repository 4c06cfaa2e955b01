"""A table with a seat per device: its lobby, a seat's page, and the big screen."""

from gameviz.ui.pages.table.pages import JoinPage, open_table

PAGES = {"table": open_table, "join": JoinPage}
