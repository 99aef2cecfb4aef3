p15684-promise = Two rungs at the same height must not touch.
