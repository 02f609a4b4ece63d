// A packaged Qt is not instrumented, so ThreadSanitizer does not see its synchronization. This file
// annotates the happens-before relations that Daymark relies on.

#include <QAbstractEventDispatcher>
#include <QThread>

#include <dlfcn.h>

#include <cstdarg>

extern "C" {
// NOLINTBEGIN(readability-identifier-naming)
void __tsan_acquire(void *address);
void __tsan_release(void *address);
int __clone(int (*run)(void *), void *stack, int flags, void *argument, ...);

/// Bypasses TSan's clone() interceptor. QProcess clones with shared memory, after which the
/// interceptor would treat the parent as the child and ignore it.
int callUninstrumentedClone(int (*run)(void *), void *stack, int flags, void *argument,
                            ...) __asm__("clone");
int callUninstrumentedClone(int (*run)(void *), void *stack, int flags, void *argument, ...)
{
    va_list variadicArguments;
    va_start(variadicArguments, argument);
    int *pidFile = va_arg(variadicArguments, int *);
    va_end(variadicArguments);
    return __clone(run, stack, flags, argument, pidFile, nullptr, nullptr);
}

const char *__tsan_default_suppressions()
{
    // These libraries synchronize their own memory accesses with uninstrumented locks, and SQLite's
    // locks would create accidental ordering between our threads. A queued signal copies its
    // argument inside Qt, which may release the last reference to a shared string.
    return "called_from_lib:libQt6Core.so\n"
           "called_from_lib:libQt6Network.so\n"
           "called_from_lib:libglib-2.0.so\n"
           "called_from_lib:libsqlite3.so\n"
           "race:QArrayData::deref\n"
           "race:QMetaTypeForType<daymark::SyncState>\n";
}
// NOLINTEND(readability-identifier-naming)
}

namespace {

template<typename Function>
Function *findQtSymbol(const char *symbol)
{
    void *found = dlsym(RTLD_NEXT, symbol);
    if (!found)
        qFatal("dlsym failed to find the Qt symbol %s", symbol);
    return reinterpret_cast<Function *>(found);
}

/// Wraps a queued call so that TSan orders it after the sender's earlier accesses.
class OrderedCall : public QtPrivate::QSlotObjectBase
{
public:
    /// If @p syncAddress is not null, it is released when the call returns.
    OrderedCall(QSlotObjectBase *call, void *syncAddress)
        : QSlotObjectBase(&dispatchCall)
        , m_call(call)
        , m_syncAddress(syncAddress)
    {
        __tsan_release(this);
    }

private:
    static void dispatchCall(int operation, QSlotObjectBase *base, QObject *receiver,
                             void **arguments, bool *)
    {
        __tsan_acquire(base);
        auto *self = static_cast<OrderedCall *>(base);
        if (operation == Call) {
            self->m_call->call(receiver, arguments);
            if (self->m_syncAddress)
                __tsan_release(self->m_syncAddress);
            __tsan_release(base); // The sender may hold the last reference.
        } else if (operation == Destroy) {
            self->m_call->destroyIfLastRef();
            delete self;
        }
    }

    QSlotObjectBase *m_call;
    void *m_syncAddress;
};

} // namespace

bool QMetaObject::invokeMethodImpl(QObject *object, QtPrivate::QSlotObjectBase *slot,
                                   Qt::ConnectionType type, void *ret)
{
    static const auto invoke =
        findQtSymbol<bool(QObject *, QtPrivate::QSlotObjectBase *, Qt::ConnectionType, void *)>(
            "_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14"
            "ConnectionTypeEPv");
    void *syncAddress = type == Qt::BlockingQueuedConnection ? object : nullptr;
    const bool wasInvoked = invoke(object, new OrderedCall(slot, syncAddress), type, ret);
    if (syncAddress)
        __tsan_acquire(syncAddress);
    return wasInvoked;
}

void QThread::start(Priority priority)
{
    static const auto start =
        findQtSymbol<void(QThread *, Priority)>("_ZN7QThread5startENS_8PriorityE");
    // A thread destroys its event dispatcher last, after the objects passed to deleteLater().
    connect(this, &QThread::started, [this] {
        connect(eventDispatcher(), &QObject::destroyed, [this] { __tsan_release(this); });
    });
    start(this, priority);
}

bool QThread::wait(QDeadlineTimer deadline)
{
    static const auto wait =
        findQtSymbol<bool(QThread *, QDeadlineTimer)>("_ZN7QThread4waitE14QDeadlineTimer");
    const bool hasFinished = wait(this, deadline);
    if (hasFinished)
        __tsan_acquire(this);
    return hasFinished;
}
