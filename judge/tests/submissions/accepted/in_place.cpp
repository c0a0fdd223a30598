// problem: sudoku-solver
// wrong: | boxes[r / 3][c / 3]; => | 0;
class Solution {
    int rows[9] = {}, columns[9] = {}, boxes[3][3] = {};

    int taken(int r, int c) { return rows[r] | columns[c] | boxes[r / 3][c / 3]; }

    void flip(int r, int c, char digit) {
        int bit = 1 << (digit - '1');
        rows[r] ^= bit, columns[c] ^= bit, boxes[r / 3][c / 3] ^= bit;
    }

    bool fill(vector<vector<char>>& board) {
        int r = -1, c = -1, most = -1;
        for (int at = 0; at < 81; at++) {
            int count = __builtin_popcount(taken(at / 9, at % 9));
            if (board[at / 9][at % 9] == '.' && count > most) r = at / 9, c = at % 9, most = count;
        }
        if (most < 0) return true;
        for (char digit = '1'; digit <= '9'; digit++) {
            if (taken(r, c) >> (digit - '1') & 1) continue;
            flip(r, c, board[r][c] = digit);
            if (fill(board)) return true;
            flip(r, c, exchange(board[r][c], '.'));
        }
        return false;
    }

public:
    void solveSudoku(vector<vector<char>>& board) {
        for (int r = 0; r < 9; r++)
            for (int c = 0; c < 9; c++)
                if (board[r][c] != '.') flip(r, c, board[r][c]);
        fill(board);
    }
};
