/* Reads and writes JSON for the C and C++ drivers. Every name is prefixed, as the learner's file is
 * included too. The JSON is banrye's own, so it is valid and has no spaces. */
#include <stdio.h>
#include <stdlib.h>

/* The next byte to read. */
static char *banrye_at;

static inline void *banrye_allocate(size_t count, size_t size) {
    void *memory = calloc(count, size);
    if (memory == NULL && count > 0) abort();
    return memory;
}

/* Starts to read a file of the worker's. */
static inline char *banrye_load(const char *path) {
    FILE *file = fopen(path, "rb");
    if (file == NULL || fseek(file, 0, SEEK_END) != 0) abort();
    size_t length = (size_t)ftell(file);
    rewind(file);
    banrye_at = (char *)banrye_allocate(length + 1, 1);
    if (fread(banrye_at, 1, length, file) != length) abort();
    fclose(file);
    return banrye_at;
}

/* Reads an array's "[", "," or "]", and says whether an element follows. */
static inline int banrye_more(void) {
    if (*banrye_at == '\0') return 0;
    char mark = *banrye_at++;
    if (mark != '[') return mark == ',';
    if (*banrye_at != ']') return 1;
    banrye_at++;
    return 0;
}

/* Passes over a number, a boolean or a string. */
static inline void banrye_skip(void) {
    for (int quoted = 0; *banrye_at && (quoted || (*banrye_at != ',' && *banrye_at != ']')); banrye_at++) {
        if (*banrye_at == '"') quoted = !quoted;
        if (*banrye_at == '\\') banrye_at++;
    }
}

static inline double banrye_real(void) {
    double number = *banrye_at == 't' ? 1 : strtod(banrye_at, NULL);
    banrye_skip();
    return number;
}

static inline long long banrye_whole(void) {
    char *end;
    long long number = strtoll(banrye_at, &end, 10);
    if (*end != ',' && *end != ']') return (long long)banrye_real();
    banrye_at = end;
    return number;
}

static inline unsigned long banrye_code_unit(const char *digits) {
    char copy[] = {digits[0], digits[1], digits[2], digits[3], '\0'};
    return strtoul(copy, NULL, 16);
}

/* Reads what follows a backslash, and gives the character. */
static inline unsigned long banrye_escape(char **from) {
    char letter = *(*from)++;
    for (const char *pair = "b\bf\fn\nr\rt\t"; *pair; pair += 2) {
        if (*pair == letter) return (unsigned long)pair[1];
    }
    if (letter != 'u') return (unsigned long)letter;
    unsigned long code = banrye_code_unit(*from);
    *from += 4;
    if (code >> 10 != 0x36 || (*from)[0] != '\\' || (*from)[1] != 'u') return code;
    *from += 6;
    return 0x10000 + ((code & 0x3FF) << 10) + (banrye_code_unit(*from - 4) & 0x3FF);
}

/* Reads a string as UTF-8, in place, and gives its start and its end. */
static inline char *banrye_unquote(char **end) {
    char *start = banrye_at, *from = start + 1, *to = start;
    while (*from != '"') {
        if (*from++ != '\\') {
            *to++ = from[-1];
            continue;
        }
        unsigned long code = banrye_escape(&from);
        int following = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
        *to++ = (char)(following ? (0xFF80 >> following) | (code >> 6 * following) : code);
        while (following--) *to++ = (char)(0x80 | (code >> 6 * following & 0x3F));
    }
    banrye_at = from + 1;
    *end = to;
    return start;
}

/* The answer's file. It is written only once solution() has returned. */
static inline FILE *banrye_answer(void) {
    static FILE *file;
    if (file == NULL) file = fopen("../answer", "ab");
    if (file == NULL) abort();
    return file;
}

static inline void banrye_put(const char *text) { fputs(text, banrye_answer()); }
static inline void banrye_put_truth(int truth) { banrye_put(truth ? "true" : "false"); }
static inline void banrye_put_whole(long long number) { fprintf(banrye_answer(), "%lld", number); }
static inline void banrye_put_natural(unsigned long long number) { fprintf(banrye_answer(), "%llu", number); }
static inline void banrye_put_real(double number) { fprintf(banrye_answer(), "%.17g", number); }

static inline void banrye_put_bytes(const char *bytes, size_t length) {
    banrye_put("\"");
    for (size_t index = 0; index < length; index++) {
        unsigned char byte = (unsigned char)bytes[index];
        if (byte == '"' || byte == '\\') banrye_put("\\");
        if (byte < ' ') fprintf(banrye_answer(), "\\u%04x", byte);
        else fputc(byte, banrye_answer());
    }
    banrye_put("\"");
}

static inline void banrye_put_text(const char *text) {
    size_t length = 0;
    while (text != NULL && text[length] != '\0') length++;
    if (text == NULL) banrye_put("null");
    else banrye_put_bytes(text, length);
}

static inline int banrye_finish(void) { return fclose(banrye_answer()) != 0; }
