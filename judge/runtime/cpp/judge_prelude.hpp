// What comes before every submission. It is precompiled, and no macro of theirs can reach it.

#include "judge_standard.hpp"

#include "judge_entry.hpp"

using namespace std;
