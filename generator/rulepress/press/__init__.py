"""Everything on paper: folding sheets, the rulebook as a PDF, and the page that offers them."""

from rulepress.press.downloads import downloads_page
from rulepress.press.jobs import check_sheets, print_all
from rulepress.press.sheets.form_fields import sheet_form

__all__ = ["check_sheets", "downloads_page", "print_all", "sheet_form"]
