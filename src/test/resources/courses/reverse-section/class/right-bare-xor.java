static void reverse(int arr[], int i, int j)
{
    if (j - i < 1)
        return;
    arr[i] ^= arr[j];
    arr[j] ^= arr[i];
    arr[i] ^= arr[j];
    reverse(arr, ++i, --j);
}
