//! N-Queens: list the boards, or count them.
