// LeetCode's tree node, for a submission that does not define its own.
#pragma once

struct TreeNode {
    int val;
    TreeNode* left;
    TreeNode* right;

    TreeNode(int value = 0) : TreeNode(value, nullptr, nullptr) {}
    TreeNode(int value, TreeNode* first, TreeNode* second) : val(value), left(first), right(second) {}
};
