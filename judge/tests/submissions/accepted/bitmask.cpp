// problem: n-queens
// wrong: (lefts | bit) << 1 => lefts << 1
class Solution {
    vector<vector<string>> boards;
    vector<string> board;

    void search(int row, int columns, int lefts, int rights) {
        int n = board.size();
        if (row == n) {
            boards.push_back(board);
            return;
        }
        for (int open = ~(columns | lefts | rights) & ((1 << n) - 1); open; open &= open - 1) {
            int bit = open & -open, column = __builtin_ctz(bit);
            board[row][column] = 'Q';
            search(row + 1, columns | bit, (lefts | bit) << 1, (rights | bit) >> 1);
            board[row][column] = '.';
        }
    }

public:
    vector<vector<string>> solveNQueens(int n) {
        board.assign(n, string(n, '.'));
        search(0, 0, 0, 0);
        return boards;
    }
};
