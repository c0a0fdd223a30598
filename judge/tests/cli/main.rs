//! Tests that run the real command. They are one program, so that it is linked once.

mod project;
mod verdicts;
