bestiary_test(fuzz core fuzz_targets)
