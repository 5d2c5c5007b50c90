//! Benchmark suites: their format, tasks, expected answers and scripted plans.
