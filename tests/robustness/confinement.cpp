#include "tests/robustness/confinement.h"

#include <linux/capability.h>
#include <sys/prctl.h>
#include <sys/resource.h>

namespace rfs::test {
namespace {

#ifdef __SANITIZE_ADDRESS__
constexpr bool kIsSanitized = true; // It reserves terabytes of addresses, and is several times slower.
#else
constexpr bool kIsSanitized = false;
#endif

void confine(const Confinement& confinement)
{
    const auto limit = [](auto resource, std::int64_t amount) {
        const rlimit both{static_cast<rlim_t>(amount), static_cast<rlim_t>(amount)};
        if (amount > 0) {
            setrlimit(resource, &both);
        }
    };
    limit(RLIMIT_FSIZE, confinement.fileBytes);
    if constexpr (!kIsSanitized) {
        limit(RLIMIT_AS, confinement.memoryBytes);
        limit(RLIMIT_CPU, confinement.processorSeconds);
    }
    prctl(PR_CAPBSET_DROP, CAP_DAC_OVERRIDE); // Fails for other users than root, who lack it anyway.
}

} // namespace

Exit runConfined(const std::vector<std::string>& arguments, const Confinement& confinement)
{
    QStringList list;
    for (const std::string& argument : arguments) {
        list << QString::fromStdString(argument);
    }
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const QString& pair : confinement.environment) {
        environment.insert(pair.section('=', 0, 0), pair.section('=', 1));
    }
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setChildProcessModifier([&] { confine(confinement); });
    QEventLoop loop;
    QObject::connect(&process, &QProcess::finished, &loop, &QEventLoop::quit);
    process.start(QCoreApplication::applicationDirPath() + "/refscope-cli", list);
    if (process.waitForStarted()) {
        loop.exec();
    }
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            process.readAllStandardOutput().toStdString(), process.readAllStandardError()};
}

} // namespace rfs::test
