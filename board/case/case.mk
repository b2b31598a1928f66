# The boards' printed parts. CASE holds changes to sizes in their models, as in: make case CASE='gap=0.35'

CASE_PACKAGES := openscad fonts-dejavu-core python3-sexpdata python3-shapely python3-numpy

CASE_TESTS := tests/tools/board/test_case.py tests/tools/board/test_tray.py
TESTS += $(CASE_TESTS)
$(call tests_need,$(CASE_TESTS),$(CASE_PACKAGES) python3-tap)
LINT_PACKAGES += python3-numpy

.PHONY: case case-picture
case: ## make the case's and the tray's STL files, and check their fit (CASE='gap=0.35')
	@.make/need $(CASE_PACKAGES)
	@$(BOARD_PYTHON) board/case/make_case.py $(BUILD)/case $(CASE)

case-picture: ## remake their pictures in docs/images
	@.make/need $(CASE_PACKAGES) povray python3-pil
	@for script in board/*/case/*_portrait.py; do $(BOARD_PYTHON) $$script $${script%/case/*} \
	    $(BUILD)/case docs/images/$$(basename $$script _portrait.py).png || exit; done
