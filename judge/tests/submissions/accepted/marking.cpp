// problem: n-queens
class Solution {
public:
    void place(vector<vector<char>>& cells, int row, int column) {
        int n = cells.size();
        int downs[] = {0, 0, 1, -1, 1, 1, -1, -1};
        int rights[] = {1, -1, 0, 0, 1, -1, 1, -1};
        for (int ray = 0; ray < 8; ray++) {
            for (int r = row, c = column; r >= 0 && r < n && c >= 0 && c < n;
                 r += downs[ray], c += rights[ray]) {
                cells[r][c] = 'x';
            }
        }
        cells[row][column] = 'Q';
    }

    vector<string> written(vector<vector<char>> cells) {
        vector<string> board;
        for (vector<char> row : cells) {
            string line;
            for (char cell : row) line += cell == 'Q' ? 'Q' : '.';
            board.push_back(line);
        }
        return board;
    }

    void search(vector<vector<char>> cells, int row, vector<vector<string>>& boards) {
        int n = cells.size();
        if (row == n) {
            boards.push_back(written(cells));
            return;
        }
        for (int column = 0; column < n; column++) {
            if (cells[row][column] != '.') continue;
            vector<vector<char>> next = cells;
            place(next, row, column);
            search(next, row + 1, boards);
        }
    }

    vector<vector<string>> solveNQueens(int n) {
        vector<vector<string>> boards;
        search(vector<vector<char>>(n, vector<char>(n, '.')), 0, boards);
        return boards;
    }
};
