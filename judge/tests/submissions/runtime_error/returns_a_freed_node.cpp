// problem: invert-binary-tree
// flags: --case examples
// says: while the answer was read: use of memory after it was freed
class Solution {
public:
    TreeNode* invertTree(TreeNode* root) {
        delete root;
        return root;
    }
};
