# What a builder orders from and prints, made by the scripts here and in the boards' folders.

space := $() $()
SCRIPT_FOLDERS := board/scripts board/case $(wildcard board/*/scripts board/*/case)
BOARD_PYTHON = BUILD=$(BUILD) PYTHONPATH=$(subst $(space),:,$(SCRIPT_FOLDERS)) $(PYTHON) -B

.PHONY: board board-docs
board: ## make the Gerber zip, parts list, schematic, pictures and pages to print
	@$(BOARD_PYTHON) board/scripts/outputs.py $(BUILD)/board

board-docs: ## the same, and renew the boards' tables and pictures in docs/
	@$(BOARD_PYTHON) board/scripts/outputs.py $(BUILD)/board docs
