#pragma once

#include <QApplication>
#include <QTest>

#include <map>
#include <string>

// The tests of one folder share a program, whose first argument names the one to run:
//   grid_input_tests keys_test [Qt Test's arguments]

namespace swapgrid::tests {

using MainFunction = int (*)(int argc, char** argv);

inline std::map<std::string, MainFunction>& mainFunctions() {
    static std::map<std::string, MainFunction> functions;
    return functions;
}

/// A static object of this type adds a test, or a helper process that a test starts, to the
/// program.
struct Registration {
    Registration(const char* name, MainFunction function) noexcept {
        mainFunctions().emplace(name, function);
    }
};

template <typename Test, typename Application>
int runTest(int argc, char** argv) {
    const Application application(argc, argv);
    QCoreApplication::setAttribute(Qt::AA_Use96Dpi);
    Test test;
    return QTest::qExec(&test, argc, argv);
}

} // namespace swapgrid::tests

/// These stand in for QTEST_MAIN and QTEST_GUILESS_MAIN. `name` is the file's, without ".cpp".
#define SWAPGRID_TEST(name, Test)                                                                  \
    static const ::swapgrid::tests::Registration registered##Test(                                 \
        #name, ::swapgrid::tests::runTest<Test, QApplication>);
#define SWAPGRID_GUILESS_TEST(name, Test)                                                          \
    static const ::swapgrid::tests::Registration registered##Test(                                 \
        #name, ::swapgrid::tests::runTest<Test, QCoreApplication>);
