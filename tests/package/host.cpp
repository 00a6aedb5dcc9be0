extern "C" int round_after_one_phase(const char* file);

int main(int argc, char** argv) { return argc == 2 && round_after_one_phase(argv[1]) == 2 ? 0 : 1; }
