#include "app/window/tree_watch.h"

#ifdef Q_OS_WIN
#include "core/pack/system_files.h"

#include <QWinEventNotifier>
#include <qt_windows.h>
#endif

namespace bestiary {

#ifdef Q_OS_WIN

namespace {

class WindowsTreeWatch final : public TreeWatch {
public:
    WindowsTreeWatch(HANDLE handle, const std::function<void()> &changed)
        : m_handle(handle), m_notifier(handle) {
        QObject::connect(&m_notifier, &QWinEventNotifier::activated, &m_notifier, [this, changed] {
            if (!FindNextChangeNotification(m_handle))
                stop();
            changed();
        });
    }
    Q_DISABLE_COPY_MOVE(WindowsTreeWatch)
    ~WindowsTreeWatch() override { stop(); }

    bool isAlive() const override { return m_handle != nullptr; }

private:
    void stop() {
        m_notifier.setEnabled(false);
        if (m_handle)
            FindCloseChangeNotification(m_handle);
        m_handle = nullptr;
    }

    HANDLE m_handle;
    QWinEventNotifier m_notifier;
};

} // namespace

std::shared_ptr<TreeWatch> TreeWatch::start(const QString &folder, const std::function<void()> &changed) {
    constexpr DWORD kinds = FILE_NOTIFY_CHANGE_FILE_NAME | FILE_NOTIFY_CHANGE_DIR_NAME |
                            FILE_NOTIFY_CHANGE_SIZE | FILE_NOTIFY_CHANGE_LAST_WRITE;
    HANDLE handle = FindFirstChangeNotificationW(windowsPath(folder).c_str(), TRUE, kinds);
    if (handle == INVALID_HANDLE_VALUE)
        return nullptr;
    return std::make_shared<WindowsTreeWatch>(handle, changed);
}

#else

std::shared_ptr<TreeWatch> TreeWatch::start(const QString & /*folder*/,
                                            const std::function<void()> & /*changed*/) {
    return nullptr;
}

#endif

} // namespace bestiary
