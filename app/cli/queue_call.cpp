#include "app/cli/queue_call.h"

#include "core/base/text.h"

#include <set>

namespace rfs::cli {

Queue QueueCall::queueOf(const Workspace& workspace, QueueKind kind) const
{
    const Corpus& corpus = workspace.data().corpus();
    const QueuePart part{composed(category), textId ? corpus.requireText(*textId) : -1};
    std::set<std::string> categories;
    for (const Entry& entry : corpus.entries) {
        categories.insert(entry.category);
    }
    if (!part.category.empty() && !categories.contains(part.category)) {
        throw UsageError(unknownName("category", category, {categories.begin(), categories.end()}));
    }
    Queue queue = buildQueue(workspace, kind, seed(), work());
    queue.keepTo(corpus, part);
    return queue;
}

} // namespace rfs::cli
