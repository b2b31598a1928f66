# The test of both starter-kit builds' pictures and diagrams.

KIT_TEST := tests/tools/board/test_starter_kit.py
TESTS += $(KIT_TEST)
$(call tests_need,$(KIT_TEST),python3-tap python3-sexpdata)
