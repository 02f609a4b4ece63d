#pragma once

#include <memory>

namespace daymark {

/// Tells whether the result of an asynchronous request is still needed. See Backend::runJob().
class RequestToken
{
public:
    /// False once the RequestTokenSource has been invalidated or destroyed.
    [[nodiscard]] bool isValid() const { return !m_state.expired(); }

private:
    friend class RequestTokenSource;
    std::weak_ptr<void> m_state;
};

/// Issues request tokens, and invalidates them together.
class RequestTokenSource
{
public:
    /// Returns a token that is valid until the next invalidateTokens() or renewToken().
    [[nodiscard]] RequestToken getToken() const
    {
        RequestToken token;
        token.m_state = m_state;
        return token;
    }

    /// Returns a token for a request that supersedes all earlier requests.
    [[nodiscard]] RequestToken renewToken()
    {
        invalidateTokens();
        return getToken();
    }

    void invalidateTokens() { m_state = std::make_shared<char>(); }

private:
    std::shared_ptr<void> m_state = std::make_shared<char>();
};

} // namespace daymark
