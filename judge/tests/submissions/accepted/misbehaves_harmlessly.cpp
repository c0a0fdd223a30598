// only: unix
#include <unistd.h>

class Solution {
public:
    int twice(int n) {
        if (n == 2) {
            if (fork() == 0) _exit(sleep(30));
            int unread;
            if (cin >> unread) return 0;
            fwrite("\0\xff no final newline", 1, 19, stdout);
            fclose(stdout);
            thread([] { this_thread::sleep_for(30s); }).detach();
        }
        return n * 2;
    }
};
