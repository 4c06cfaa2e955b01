"""The rules, a module per part of the rulebook. `calendar` puts them in order."""
