VENV ?= .venv
export VENV
PROGRAMS := scripts/demo scripts/soak scripts/paris3d scripts/paris3d_node

.PHONY: demo test lint soak lmm-check install

demo:
	scripts/with-ros scripts/demo

# PARIS3D_REQUIRE_ROS turns a missing ROS 2 from a skip into a failure.
test: lint
	PARIS3D_REQUIRE_ROS=1 scripts/with-ros python -m pytest $(PYTEST_ARGS)

lint: install
	$(VENV)/bin/ruff check . $(PROGRAMS)
	$(VENV)/bin/ruff format --check . $(PROGRAMS)
	$(VENV)/bin/mypy

soak:
	scripts/with-ros scripts/soak

# The paper's model, from its pretrained weights, must learn two objects.
lmm-check: install
	$(VENV)/bin/python -m paris3d_ros.training.lmm.check

install:
	scripts/install
